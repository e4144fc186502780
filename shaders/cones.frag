flat in vec4 paint;
flat in float tile_pixels;
flat in float line;
flat in float fill_strength;
flat in float crossed;
in vec2 within;
in vec2 from_origin;
flat in vec4 reach;
flat in vec4 solid;
flat in vec4 focus;

out vec4 colour;

// How many pixels inside its halfway contour a field is.
float pixels_inside(vec4 field) {
    vec2 rows = mix(field.xz, field.yw, within.x);
    vec2 gradient = vec2(mix(field.y - field.x, field.w - field.z, within.y), rows.y - rows.x);
    return (mix(rows.x, rows.y, within.y) - 0.5) * tile_pixels * inversesqrt(dot(gradient, gradient) + 0.01);
}

float stripes(float along, float width) {
    return clamp(width - abs(fract(along * 2.0) - 0.5) * tile_pixels * 0.35, 0.0, 1.0);
}

void main() {
    float depth = pixels_inside(reach);
    float inside = clamp(depth + 0.5, 0.0, 1.0);
    float rim = clamp(line + 0.5 - depth, 0.0, 1.0);
    float filled = clamp(pixels_inside(solid) + 0.5, 0.0, 1.0);
    float hatch = max(stripes(from_origin.x + from_origin.y, line),
                      stripes(from_origin.x - from_origin.y, line) * crossed);
    // Crossed lines cover twice the ground, so they are fainter: solid must always look the more dangerous.
    float fill = mix(0.01 + mix(0.11, 0.055, crossed) * hatch, mix(0.07, 0.1, crossed), filled) +
                 mix(0.12, 0.06, crossed) * clamp(pixels_inside(focus) + 0.5, 0.0, 1.0);
    colour = finished(vec4(paint.rgb, 1.0) * mix(fill * fill_strength, paint.a, rim) * inside);
}
