uniform sampler2D mist;

flat in vec2 pixel_share;

out vec4 colour;

void main() {
    colour = vec4(textureLod(mist, gl_FragCoord.xy * pixel_share, 0.0).rgb, 1.0);
}
