uniform sampler2D source;

in vec2 share;

out vec4 colour;

void main() {
    colour = vec4(textureLod(source, share, 0.0).rgb, 1.0);
}
