#version 100
precision highp float;

varying vec2 place;
uniform vec2 lantern;
uniform vec2 coin;
uniform float reach;

float glow(vec2 source, float radius) {
    float far = distance(place, source) / radius;
    return 1.0 - smoothstep(0.4, 1.0, far);
}

void main() {
    float dark = 1.0 - glow(lantern, reach);
    dark *= 1.0 - glow(coin, 45.0);
    vec3 night = vec3(0.05, 0.05, 0.18);
    gl_FragColor = vec4(night, 0.88 * dark);
}
