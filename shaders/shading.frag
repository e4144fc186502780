// Sums sky, sun and lamps as the rules do, and grades the result into `illumination`. If BAKED, it also shades
// the ground's own art into `ground`.

#include "grade.glsl"
#include "page.glsl"
#include "tone_map.glsl"

uniform sampler2D lamps;
uniform sampler2D lamp_ways;
uniform sampler2D relief;
uniform sampler2D sky_shadows;
uniform sampler2D contact_shadows;
uniform sampler2D albedo;
uniform sampler2D bumps;
uniform sampler2D bounce;
uniform ivec2 bounce_first; // The tile at its corner.

flat in vec3 sky_levels;
flat in vec3 sun_levels;
flat in vec3 roofed_levels;
flat in vec4 sky_ways;
flat in float moon_depth;
flat in vec2 eye_outdoors;
flat in vec2 keeping;

layout(location = 0) out vec4 illumination;
layout(location = 1) out vec4 ground; // Its alpha is how far it flickers.

#if defined(FLAT_WALLS) && defined(GRADED) && defined(SMOOTH)
// A wall that is only a picture on the ground takes the light in front of each open side, less and less towards
// its middle. Such art shows the south face, so that light reaches the farthest.
void light_flat_wall(vec2 point, inout vec4 sums, inout vec4 ways) {
    vec2 within = fract(point);
    sums = ways = vec4(0.0);
    for (int side = 0; side < 8; ++side) {
        ivec2 way = side < 4 ? ivec2(side < 2 ? 0 : 5 - 2 * side, side < 2 ? 1 - 2 * side : 0)
                             : ivec2(1 - (side & 1) * 2, 1 - (side & 2));
        vec2 front = mix(within, 0.5 + 0.65 * vec2(way), abs(vec2(way)));
        float away = length(front - within) - 0.15;
        float share = side == 0 ? 1.0 - 0.5 * away : clamp((side < 4 ? 0.85 : 0.7) - 0.9 * away, 0.0, 1.0);
        vec2 there = (gl_FragCoord.xy + (front - within) / texel_size) * texel_share;
        vec4 found = textureLod(lamp_ways, there, 0.0) * share;
        uint flags = flags_of(ivec2(point) + way);
        if ((flags & (opaque_flag | known_flag)) != known_flag || found.w <= ways.w) continue;
        ways = found;
        sums = textureLod(lamps, there, 0.0) * share;
    }
}
#endif

#ifdef BOUNCE
// Blends the four nearest probes, but for those in a wall or beyond a sealed corner.
vec3 bounced_light(vec2 point) {
    ivec2 own = (first_tile - bounce_first) * 2 + ivec2(point * 2.0);
    vec2 offset = fract(point * 2.0) - 0.5;
    ivec2 side = ivec2(sign(offset));
    ivec2 last = textureSize(bounce, 0) - 1;
    vec4 here = texelFetch(bounce, clamp(own, ivec2(0), last), 0);
    vec4 across = texelFetch(bounce, clamp(own + ivec2(side.x, 0), ivec2(0), last), 0);
    vec4 along = texelFetch(bounce, clamp(own + ivec2(0, side.y), ivec2(0), last), 0);
    vec4 diagonal = texelFetch(bounce, clamp(own + side, ivec2(0), last), 0) * max(max(across.a, along.a), 1.0 - here.a);
    vec4 sum = mix(mix(here, across, abs(offset.x)), mix(along, diagonal, abs(offset.x)), abs(offset.y));
    return sum.rgb / max(sum.a, 0.05);
}
#endif

void main() {
    vec2 point = point_in_patch();
    bool centre = is_centre(point);
    uvec2 shade = shade_of(ivec2(point));
    uint flags = shade.r >> 24;
    vec4 sums = fetch_here(lamps, texel_share);
    vec4 ways = fetch_here(lamp_ways, texel_share);
    bool in_flat_wall = false;
#ifdef FLAT_WALLS
    in_flat_wall = (flags & opaque_flag) != 0u;
#if defined(GRADED) && defined(SMOOTH)
    if (in_flat_wall) light_flat_wall(point, sums, ways);
#else
    vec3 even = floor(unpack_rgb(shade.r) * 255.0 + 0.5);
    sums = in_flat_wall ? vec4(even, 0.0) : sums;
    ways = in_flat_wall ? vec4(0.0, 0.0, 0.0, level_of(even)) : ways;
#endif
#endif
    float sky_shadow = 0.0;
#ifdef SMOOTH
    sky_shadow = in_flat_wall ? 0.0 : fetch_here(sky_shadows, texel_share).r;
#endif
    vec3 natural = sky_levels + sun_levels * (1.0 - (centre || in_flat_wall ? has(flags, shadowed_flag) : sky_shadow));
#ifdef ROOFS
    float outdoors = 1.0 - has(flags, roofed_flag);
#else
    const float outdoors = 1.0;
#endif
    // Indoors the eye is used to the dark, whatever the hour.
    vec2 eye = eye_outdoors * vec2(1.0, outdoors);
    natural = outdoors > 0.5 ? natural : roofed_levels;
    vec3 rule = min(natural + sums.rgb, 255.0);
    // Off a centre, a band's edge is smoothed over about a texel of a lamp's pool.
    float blur = centre ? 0.0 : min(level_of(sums.rgb) * 0.1, 2.4);
    vec2 band = clamp((level_of(rule) - vec2(63.999, 127.999)) / (blur + 0.001) + 0.5, 0.0, 1.0);
    float marks = band.x + band.y + in_cover * has(flags, cover_flag) + (in_flat_wall ? in_wall : 0.0);

#ifdef GRADED
    natural = min(natural, 255.0);
    LampWay way = lamp_way(ways);
    float natural_level = level_of(natural);
    float exposure = exposure_of(natural_level, way.level, band, eye.y);
    vec3 lamp_colour = sums.rgb;
#ifndef SMOOTH
    // A Shade's light is already clamped, which bleaches amber to yellow.
    if (lamp_colour.r == 255.0) lamp_colour.g = min(lamp_colour.g, 158.0 + 0.38 * lamp_colour.b);
#endif
    float lamp_level = way.level;
#ifdef BOUNCE
    vec3 bounced = bounced_light(point);
    lamp_colour += bounced;
    lamp_level += level_of(bounced);
    exposure = sqrt(exposure * exposure + level_of(bounced) * 0.0035);
#endif
    float share = lamp_share(natural_level, lamp_level);
    vec3 hue = light_hue(natural, lamp_colour, lamp_level, share);
    vec2 limits = vec2(by_band(band_floors, band), by_band(band_ceilings, band));
#ifndef SMOOTH
    // An evenly lit wall must neither glare beside a fire nor vanish in the dark.
    if (in_flat_wall) exposure = mix(0.24 + 0.26 * min(exposure, 1.0), exposure, eye.y);
    // It also stays the colour of stone, or it would pass for floor.
    if (in_flat_wall) hue = mix(hue, vec3(0.92, 1.0, 1.2), 0.35);
#endif
    if (in_flat_wall) limits = vec2(0.0, 4.0);

    float decoration = 1.0 + sums.a / (level_of(rule) + 30.0) * 0.5;
#ifdef SMOOTH
    decoration *= 1.0 - 0.5 * (in_flat_wall ? 0.0 : fetch_here(contact_shadows, texel_share).r);
#ifdef DECORATED
    // Water is as dark under a lamp as its band allows, so that the reflection stands out.
    decoration *= 1.0 - 0.4 * share * has(flags, shimmers_flag);
    // Moonlight comes through thin cloud, in silver patches. By day the same patches are drier grass.
    vec2 place = vec2(first_tile & 255) + point;
    vec3 waves = abs(fract(mat2x3(23.0, -13.0, 9.0, 11.0, 19.0, -31.0) * place / 256.0) - 0.5) * 2.0;
    float clearing = smoothstep(0.25, 0.75, dot(waves * waves * (3.0 - 2.0 * waves), vec3(0.4, 0.35, 0.25)));
    float moonlit = moon_depth * (1.0 - share) * outdoors;
    decoration *= 1.0 + moonlit * mix(0.26 * clearing - 0.08, -0.28, sky_shadow);
    hue *= 1.0 + moonlit * (1.0 - sky_shadow) * clearing * vec3(-0.06, 0.1, -0.06);
#ifndef FLAT_WALLS
    hue *= 1.0 + eye.y * (clearing - 0.5) * vec3(0.26, -0.05, -0.2);
    decoration *= 1.0 + eye.y * 0.09 * (clearing - 0.7);
#endif
#endif
#endif
    vec3 tint = unpack_rgb(shade.g) * (255.0 / 128.0);
#ifdef SLOPED
#ifdef SMOOTH
    vec2 in_relief = gl_FragCoord.xy * texel_share + (0.25 - 0.5 * fract(point)) * texel_share / texel_size;
    vec3 land = (textureLod(relief, in_relief, 0.0).rgb * (255.0 / 127.0) - 128.0 / 127.0) * 2.0;
#else
    vec4 heights = unpack_heights(texelFetch(slopes, on_map(ivec2(point)) & wraps.zw, 0).rg);
    vec3 land = vec3(facet(heights, fract(point)).xy, 0.0);
#endif
    vec2 gradient = 1.1 * land.xy;
    float crest = 0.3 * land.z;
    gradient *= inversesqrt(dot(gradient, gradient) + 1.0);
    // A slope that faces the light is warm and one that faces away cool. Crests are dry, and hollows lush.
    float away = dot(gradient, sky_ways.zw);
    decoration *= 1.0 - (0.42 + 0.2 * eye.y - 0.42 * eye.y * step(away, 0.0)) * away - (0.08 + 0.12 * eye.y) * dot(gradient, gradient) + 0.3 * crest;
    tint *= 1.0 + vec3(0.1, 0.0, -0.1) * (2.0 * crest - away * eye.y);
#endif
    float within_band = clamp(exposure * decoration, limits.x, limits.y);
    float decorated = adapted(within_band, eye);
    vec3 ground_hue = hue * tint * tint;
    ground_hue /= luminance(ground_hue);
#if defined(BAKED) && !defined(FLAT_WALLS)
    // What stands on the ground is not darkened by the shadows at its own foot.
    float shown = adapted(min(exposure, limits.y), eye);
    illumination = vec4(hue * shown * shown, marks);
#else
    illumination = vec4(ground_hue * decorated * decorated, marks);
#endif

#ifdef BAKED
    vec3 art = texelFetch(albedo, ivec2(gl_FragCoord.xy), 0).rgb;
    float sparkle = 0.0;
#ifdef DECORATED
    vec2 normal = centre ? vec2(0.0) : fetch_here(bumps, texel_share).rg * (255.0 / 127.0) - 128.0 / 127.0;
    float catching = dot(normal, mix(0.3 * (1.0 - 0.7 * sky_shadow) * outdoors * sky_ways.xy, 0.75 * way.towards, share));
    float water = has(flags, shimmers_flag);
    sparkle = water * min(dot(normal, normal) * 12.0, 1.0);
    decorated *= 1.0 + catching + water * max(catching, 0.0) * 2.0;
    // The haze in a beam veils the art, but only where there is no brighter band to stray into.
    art = mix(art, vec3(0.8), band.y * min(sums.a * 0.0028, 0.6));
#endif
    // Warm light on blue art would be grey, or pass for sand, so water mirrors it as violet.
    float wet = has(flags, shimmers_flag) * clamp((art.b - art.r) * 5.0, 0.0, 1.0);
    float warm = wet * clamp(ground_hue.r - ground_hue.b, 0.0, 0.85);
    ground_hue = mix(ground_hue, mix(vec3(1.62, 0.78, 1.36), vec3(1.2, 0.92, 1.2), share), warm);
    vec3 light = ground_hue * decorated * decorated;
    float swing = min(way.flicker * share, room_to_flicker(within_band, band));
    // Green is the last colour that the eye loses at night, which keeps grass from passing for water.
    float greenness = clamp((art.g - max(art.r, art.b)) * 2.0, 0.0, 0.4);
    float kept = colour_kept(hue, vec2(min(keeping.x + greenness, 1.0), keeping.y + 0.2 * greenness));
    ground = vec4(develop(art, light, mix(kept, 0.8, warm * share)), max(swing, sparkle));
#endif

#else
    illumination = vec4(rule * rule / (255.0 * 255.0), marks);
#ifdef BAKED
    ground = vec4(texelFetch(albedo, ivec2(gl_FragCoord.xy), 0).rgb * rule / 255.0, 0.0);
#endif
#endif
}
