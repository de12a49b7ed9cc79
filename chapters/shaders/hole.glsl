#version 100
precision highp float;

varying vec2 place;
uniform vec2 lantern;
uniform float reach;

void main() {
    float far = distance(place, lantern) / reach;
    float dark = step(1.0, far);
    gl_FragColor = vec4(0.0, 0.0, 0.2, dark);
}
