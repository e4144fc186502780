in vec4 veil;

out vec4 colour;

void main() {
    colour = finished(veil);
}
