uniform sampler2D atlas;

in vec2 texel;
flat in vec4 ink;
flat in float plain;

out vec4 colour;

void main() {
    colour = ink * max(texelFetch(atlas, ivec2(texel), 0), plain);
}
