uniform sampler2D mist;

in vec2 share;

out vec4 colour;

void main() {
    colour = vec4(textureLod(mist, share, 0.0).rgb, 1.0);
}
