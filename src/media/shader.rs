//! Fragment shaders.

use super::Asset;
use crate::say;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

const VERTEX: &str = "#version 100
attribute vec3 position;
uniform mat4 Model;
uniform mat4 Projection;
varying vec2 place;
void main() {
    place = position.xy;
    gl_Position = Projection * Model * vec4(position, 1.0);
}";

impl Asset {
    /// A fragment shader with these uniforms, which paints over what is there. It
    /// is told each pixel's `place`, in the coordinates that were drawn in. Call
    /// it inside [`Frame::loaded`](crate::shell::Frame::loaded).
    pub fn material(&self, uniforms: &[(&str, UniformType)]) -> Material {
        let text = str::from_utf8(self.bytes).unwrap_or_else(|_| {
            self.refuse(say!(
                "it is not UTF-8 text; save it with that encoding",
                "no es texto UTF-8; guárdalo con esa codificación",
            ))
        });
        let fragment = text.trim_start_matches('\u{feff}').trim_start();
        let mut params = MaterialParams::default();
        for &(name, kind) in uniforms {
            params.uniforms.push(UniformDesc::new(name, kind));
        }
        let cover = BlendFactor::Value(BlendValue::SourceAlpha);
        let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let blend = |own| Some(BlendState::new(Equation::Add, own, rest));
        params.pipeline_params.color_blend = blend(cover);
        // Or else a browser would let the page show through the game.
        params.pipeline_params.alpha_blend = blend(BlendFactor::One);
        let shaders = ShaderSource::Glsl { vertex: VERTEX, fragment };
        load_material(shaders, params)
            .unwrap_or_else(|error| self.refuse(explain(error).into()))
    }
}

/// The graphics card's own words, which give the line.
fn explain(error: macroquad::Error) -> String {
    match error {
        macroquad::Error::ShaderError(error) => error.to_string(),
        other => other.to_string(),
    }
}
