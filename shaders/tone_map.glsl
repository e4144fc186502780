// The one way from art and linear light to the screen. Squares are close enough to linear colour.

float luminance(vec3 linear) {
    return level_of(linear);
}

// Rolls off the brightest light. A colour that no screen can show gives its excess to the channels that it already
// has some of, so that amber turns to gold and never to white or green.
vec3 tone_map(vec3 linear) {
    float most = max(max(linear.r, linear.g), max(linear.b, 1e-6));
    float over = most * most;
    float kept = inversesqrt(sqrt(1.0 + over * over));
    vec3 hue = linear * (1.0 / most);
    return sqrt(most * kept * hue * (1.0 + (1.0 - hue) * (1.0 - kept) * (1.2 - 0.5 * (1.0 - kept))));
}

// How much of its own colour art keeps under cool light, and under warm. In the dark, and under a strongly
// coloured lamp, the eye sees little of it, so amber on grass is amber.
vec2 colour_keeping() {
    return mix(mix(vec2(0.5, 0.08), vec2(1.0, 0.66), daylight()), vec2(1.0), vividness);
}

float colour_kept(vec3 light, vec2 keeping) {
    return mix(keeping.x, keeping.y, clamp((light.r - light.b) / (light.r + light.b + 1e-4) * 1.1 + 0.4, 0.0, 1.0));
}

// The result is as bright as art and light are, whatever their hues, so the bands keep their order.
vec3 develop(vec3 art, vec3 light, float kept) {
#ifdef GRADED
    vec3 albedo = art * art;
    float y = luminance(albedo);
    vec3 lit = mix(vec3(y), albedo, kept) * light;
    return tone_map(lit * (y * luminance(light) / max(luminance(lit), 1e-7)));
#else
    return art * sqrt(light);
#endif
}

// Remembered ground is a little dimmer and greyer. `sight` is a texel of the sight buffer.
const float remembered_brightness = 0.82;
const float remembered_colour = 0.78;

vec3 fogged(vec3 colour, vec2 sight) {
#ifdef GRADED
    vec3 remembered = mix(vec3(level_of(colour)), colour, remembered_colour) * remembered_brightness;
    colour = mix(remembered, colour, sight.r);
#endif
    return colour * sight.g;
}
