#version 100
precision highp float;

varying vec2 place;

void main() {
    float dark = place.x / 640.0;
    gl_FragColor = vec4(0.0, 0.0, 0.2, dark);
}
