// From the rules' light, in levels of 0 to 255, to the linear light that the eye is shown.
// A band is two numbers from 0 to 1: whether the ground is at least dim, and whether it is lit.

// A texel of the buffer `lamp_ways`.
struct LampWay {
    vec2 towards;  // Shorter where lamps shine from several sides.
    float flicker; // The share of the light that flickers.
    float level;   // As the eye is shown it: with soft edges and a bright core.
};

LampWay lamp_way(vec4 sums) {
    float scale = 1.0 / max(sums.w, 0.5);
    return LampWay(sums.xy * scale, sums.z * scale, sums.w);
}

float by_band(vec3 values, vec2 band) {
    return mix(mix(values.x, values.y, band.x), values.z, band.y);
}

// The alpha of the buffer `illumination` is the sum of a band's two numbers and of these.
const float in_cover = 4.0;
const float in_wall = 8.0;

vec2 band_in(float alpha) {
    float sum = mod(alpha, in_cover);
    return clamp(vec2(sum, sum - 1.0), 0.0, 1.0);
}

// An exposure multiplies the art as the screen shows it. Decoration never takes one past these.
const vec3 band_floors = vec3(0.0, 0.425, 0.61);
const vec3 band_ceilings = vec3(0.37, 0.535, 4.0);

float exposure_of(float natural_level, float lamp_level, vec2 band, float day) {
    float level = natural_level + lamp_level;
    vec3 through = clamp((level - vec3(0.0, 64.0, 128.0)) / vec3(64.0, 64.0, 120.0), 0.0, 1.0);
    vec3 exposures = vec3(0.24, 0.43, 0.62) + vec3(0.125, 0.1, 0.42) * through;
    // Lamps are spared some of that rise and go on past white, so that each pool has a core.
    float lamps = lamp_level / (lamp_level + 43.0) * 0.79 * (1.0 - 0.85 * day);
    exposures.z += lamps * (max(level - 248.0, 0.0) * 0.005 - 0.1 * through.z);
    return by_band(exposures, band);
}

// By day the eye sees further into shade. `eye` is the scene's exposure, and then `daylight()`.
float adapted(float exposure, vec2 eye) {
    return eye.x * (exposure + 0.5 * eye.y * exposure * max(1.0 - exposure, 0.0));
}

// A light's colour, leant that far from white.
vec3 hue_of(vec3 rgb, float lean) {
    vec3 hue = max(mix(vec3(1.0), (rgb + 0.01) / level_of(rgb + 0.01), lean), 0.05);
    return hue * hue;
}

// How much of the colour of the light is the lamps'.
float lamp_share(float natural_level, float lamp_level) {
    return lamp_level / (lamp_level + natural_level * (0.16 + natural_level * natural_level * 0.00009) + 0.5);
}

// Its luminance is 1. Lamps are summed before any clamp, so two amber ones give amber.
vec3 light_hue(vec3 natural, vec3 lamps, float lamp_level, float share) {
    float warmth = clamp((natural.r - natural.b) / 60.0, 0.0, 1.0);
    // Moonlight leans to teal, so that grass stays green and only water is deep blue.
    natural.g += 0.16 * max(natural.b - 1.5 * natural.g, 0.0);
    // Warm and cool lamps together make white, where plain sums would make green.
    lamps.b += clamp(lamps.g - max(lamps.r, lamps.b), 0.0, min(lamps.r, lamps.b)) * 1.3;
    // A warm lamp's pool runs from gold at the core through embers to violet at the rim.
    lamps.g += max(lamps.r - lamps.g, 0.0) * (min(lamp_level, 300.0) * 0.0011 - 0.24);
    lamps.b += max(lamps.r - lamps.b, 0.0) * max(0.26 - lamp_level * 0.0026, 0.0);
    vec3 hue = mix(hue_of(natural, mix(0.8, 1.15, warmth)), hue_of(max(lamps, 0.0), 0.92), share);
    return hue / level_of(hue);
}

// What sky and sun alone give a tile with these flags.
vec3 natural_light(uint flags) {
    float roofed = has(flags, roofed_flag) * sky_under_roofs.a;
    vec3 natural = min(mix(sky.rgb + sun.rgb * (1.0 - has(flags, shadowed_flag)), sky_under_roofs.rgb, roofed), 1.0) * 255.0;
    float level = level_of(natural);
    vec2 eye = vec2(light_gain, daylight() * (1.0 - roofed));
    float exposure = adapted(exposure_of(level, 0.0, step(vec2(63.999, 127.999), vec2(level)), 0.0), eye);
    return light_hue(natural, vec3(1.0), 0.0, 0.0) * exposure * exposure;
}

// A flame's light swings by up to this share.
const float flicker_depth = 0.1;

// The share of that swing for which there is room within the band.
float room_to_flicker(float exposure, vec2 band) {
    float room = min(exposure - by_band(band_floors, band), by_band(band_ceilings, band) - exposure);
    return clamp(room / (exposure * flicker_depth), 0.0, 1.0);
}

// It changes slowly across the ground, so that a lamp's pool breathes as one, and two lamps differently.
float flicker_at(vec2 ground) {
    vec2 at = ground + vec2(tiles.xy);
    vec3 waves = sin(flicker_phase * vec3(47.0, 109.0, 191.0) + mat2x3(0.12, -0.17, 0.2, 0.15, 0.1, -0.19) * at);
    return dot(waves, vec3(0.45, 0.35, 0.2)) * flicker_depth * flicker_strength;
}
