// One instance for each Quad of a scene with Lights.
// Its light is split in two, the sky's and the lamps', since each comes from its own side.

#include "lens.glsl"
#include "quad_geometry.glsl"
#include "surface_light.glsl"

flat out vec4 multiplier;
flat out vec4 sky_light;   // Its alpha is 1 for a quad that is unlit.
flat out vec3 darkest;
flat out vec4 lamp_light;  // Its alpha is how much of its own colour the art keeps.
#ifdef STANDING
// Even light is summed here, to spare the fragments: `lamp_light` is all of it, and `sky_light` the least.
flat out vec3 light_rightward;
flat out vec3 light_downward;
vec2 sky_slant;
vec3 lamp_slant;
#else
flat out vec2 sky_slant; // What a normal of 1 to the right, and of 1 down, adds to the sky's light.
out vec3 lamp_slant;     // The same for the lamps', and then what a texel with no slant gets.
out vec2 buffer_point;
flat out vec4 ground_light; // What is taken from the light at that point, and what multiplies the rest.
flat out vec2 keeping;
#endif
uniform sampler2D atlas;
flat out vec2 texel_share;
#ifdef PERSPECTIVE
flat out float blur;
flat out vec4 air;
#endif

// In an opaque tile the centre is the very edge of every shadow, so its brightest side is taken.
vec2 brightest_side(vec2 at) {
    vec2 best = at;
    float most = -1.0;
    for (int side = 0; side < 4; ++side) {
        vec2 point = at + 0.36 * vec2(1 - (side & 1) * 2, 1 - (side & 2));
        float level = luminance(texture(illumination, in_buffers(point)).rgb);
        if (level > most) best = point;
        most = max(most, level);
    }
    return best;
}

// A way along the ground as the camera has it: to the right, and towards itself.
vec2 facing_camera(vec2 way) {
    return vec2(dot(way, vec2(towards_camera.y, -towards_camera.x)), dot(way, towards_camera));
}

void main() {
    vec2 at = place - vec2(tiles.xy);
    uint shade = quad_shade();
    bool on_opaque = (shade & opaque_flag) != 0u;
    float seen = on_opaque ? has(shade, visible_flag) : texture(sight, in_buffers(at)).r;
    Corner corner = place_corner(at, has(shade, visible_flag));
    if (is_lost_in_fog(shade)) gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
    int pose = quad_pose();
#ifdef BOXES
    // The top of something low is lit as the ground is.
    if (pose == block_top && !on_opaque) pose = flat_pose;
#endif
    texel_share = 1.0 / vec2(textureSize(atlas, 0));
#ifdef PERSPECTIVE
    float w = project(at).w;
    blur = is(stands_out) ? 0.0 : blur_at(w) * atlas_layout.x / 16.0;
    air = haze_at(w) * (is(unlit) || is(stands_out) ? 0.0 : 1.0);
#endif

    vec2 lit_from = pose == upright && on_opaque ? brightest_side(at) : corner.ground;
    vec3 whole = texture(illumination, in_buffers(lit_from)).rgb;
    LampWay way = lamp_way(texture(lamp_ways, in_buffers(lit_from)));
    float lamplit = way.level / (way.level + 20.0);
    vec3 natural = natural_light(shade);
    vec3 from_sky = natural;
    vec2 lamp = facing_camera(way.towards);
    vec2 sun_way = facing_camera(towards_sky_light);
    float kept = mix(colour_kept(whole, colour_keeping()), 1.0, 0.62);
    sky_slant = vec2(0.0);
    lamp_slant = vec3(0.0, 0.0, 1.0);
#ifdef GRADED
    if (pose == upright) {
        // What stands keeps more of its own colours than the ground does, and is not burnt out beside a lamp.
        float bright = luminance(whole);
        whole = mix(whole, vec3(bright), 0.3 * lamplit) * inversesqrt(max(1.0, 0.3 + 0.7 * bright * bright));
        // Light from behind leaves the front dim, and catches the upper rim.
        sky_slant = vec2(0.55 * sun_way.x, -0.5);
        lamp_slant = mix(lamp_slant, vec3(1.5 * lamp.x, 0.55 * lamp.y - 0.35, 0.72 + 0.24 * lamp.y), lamplit);
    } else if (pose == block_top) {
        // Only the sky reaches a top. From above and at night, it must not look like a place to stand.
        vec3 by_night = mix(from_sky, vec3(luminance(from_sky)), 0.12) * mix(vec3(0.3), vec3(0.7, 0.7, 0.95), modelled);
        from_sky = mix(by_night, from_sky * 0.9, daylight());
        sky_slant = mix(vec2(-0.8, -1.6), 0.9 * towards_sky_light, daylight());
        lamp_slant.z = 0.0;
    } else if (pose == flat_pose && is(bumpy)) {
        sky_slant = 0.5 * towards_sky_light;
        lamp_slant.xy = 1.3 * lamp_way(texture(lamp_ways, in_buffers(at))).towards;
    } else if (pose != flat_pose) {
        vec2 outward = outward_of(pose);
        float across = dot(way.towards, vec2(outward.y, -outward.x));
        float squarely = smoothstep(-0.3, 0.5, dot(way.towards, outward));
        float sky_share = 0.5 + 0.16 * dot(towards_sky_light, outward);
        sky_share += modelled * (0.5 * max(dot(towards_sky_light, outward), 0.0) + 0.35 * daylight());
        from_sky *= sky_share;
        sky_slant = vec2(0.0, -0.6);
        lamp_slant = vec3(1.3 * across, 0.5, mix(0.75, 1.15, corner.share.y)) * mix(sky_share, squarely, lamplit);
        // No light is known to fall from ground that is not.
        ivec2 front = ivec2(floor(place + outward));
        uint front_flags = texelFetch(shades, front & shades_wrap, 0).r >> 24;
        bool unknown = clamp(front, bounds.xy, bounds.zw) != front || (front_flags & known_flag) == 0u;
        if (unknown) lamp_slant = vec3(0.0);
    }
    if (is(stands_out) && pose != upright) {
        from_sky = mix(from_sky, vec3(luminance(from_sky)), 0.6) * mix(4.0, 1.0, daylight());
    } else if (is(stands_out)) {
        // A creature that is shown has been made out, so it keeps its colours and never sinks into the dark.
        float lacking = max(0.62 - luminance(whole), 0.0);
        vec3 fill = mix(whole / max(luminance(whole), 1e-3), vec3(1.0), 0.7) * lacking;
        whole = mix(whole, vec3(luminance(whole)), 0.4) + fill;
        natural += fill;
        from_sky += fill;
        kept = 1.0;
        seen = 1.0;
    }
    float fog = mix(remembered_brightness, 1.0, seen);
    kept *= mix(remembered_colour, 1.0, seen);
#else
    from_sky = natural = vec3(0.0);
    float fog = 1.0;
#endif
    // The buffers hold nothing for unknown ground.
    if (!is(unlit) && (shade & known_flag) == 0u) {
        whole = natural = from_sky = lamp_slant = vec3(0.0);
        way.flicker = 0.0;
    }
    float swing = 1.0 + 2.0 * way.flicker * flicker_at(at) * flicker_room(texture(illumination, in_buffers(lit_from)));
    lamp_slant *= fog * fog * swing;
#ifdef TRANSFORMED
    // Turning the light back is the same as turning every normal.
    mat2 axes = quad_axes();
    mat2 turn = mat2(axes[0] / (length(axes[0]) + 1e-6), axes[1] / (length(axes[1]) + 1e-6));
    sky_slant = sky_slant * turn;
    lamp_slant.xy = lamp_slant.xy * turn;
#endif
    if (is(mirrored)) {
        sky_slant.x = -sky_slant.x;
        lamp_slant.x = -lamp_slant.x;
    }

    multiplier = vec4(tint.rgb, is(additive) ? 0.0 : 1.0) * tint.a;
    sky_light = vec4(from_sky * fog * fog, is(unlit) ? 1.0 : 0.0);
    lamp_light = vec4(whole - natural, kept);
    darkest = is(unlit) ? vec3(0.0) : background.rgb;
#ifdef STANDING
    light_rightward = sky_light.rgb * sky_slant.x + lamp_light.rgb * lamp_slant.x;
    light_downward = sky_light.rgb * sky_slant.y + lamp_light.rgb * lamp_slant.y;
    lamp_light.rgb = sky_light.rgb + lamp_light.rgb * lamp_slant.z;
    sky_light.rgb = 0.4 * min(sky_light.rgb, lamp_light.rgb);
#else
    buffer_point = in_buffers(corner.ground);
    bool by_pixel = pose != upright && pose != block_top;
    if (pose != upright) lamp_light = vec4(0.0);
#ifdef GRADED
    if (pose == block_top) lamp_light.a = is(stands_out) ? 1.0 : colour_kept(natural, colour_keeping());
#endif
    ground_light = vec4(natural, by_pixel ? 1.0 : 0.0);
    // Furniture keeps its colours, as a sprite does.
    vec2 keeps = colour_keeping();
#ifdef BOXES
    if (!on_opaque) keeps = mix(keeps, vec2(1.0), 0.7);
#endif
    keeping = by_pixel ? keeps * mix(remembered_colour, 1.0, seen) : vec2(lamp_light.a);
#ifndef GRADED
    if (pose == block_top) lamp_light.rgb = texture(illumination, in_buffers(at)).rgb;
#endif
#endif
}
