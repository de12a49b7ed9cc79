//! The night, which is as dark at each pixel as the rules say it is there.

use crate::stealth::Pose;
use crate::stealth::heist::Heist;
use crate::stealth::heist::view::light::glow;
use crate::stealth::heist::visibility::outline;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use std::f32::consts::TAU;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
uniform mat4 Model;
uniform mat4 Projection;
varying vec2 uv;
void main() {
    uv = texcoord;
    gl_Position = Projection * Model * vec4(position, 1.0);
}";

// #region tint
/// What the floor's colours are multiplied by, for the light that is on them.
const TINT: &str = "#version 100
precision mediump float;
uniform sampler2D Texture;
varying vec2 uv;
void main() {
    float light = texture2D(Texture, uv).r;
    vec3 night = vec3(0.15, 0.17, 0.33);
    vec3 lamp = vec3(1.0, 0.97, 0.9);
    gl_FragColor = vec4(mix(night, lamp, light), 1.0);
}";
// #endregion

/// Whatever is translucent leaves a texture so, even where it is painted over.
const OPAQUE: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
varying vec2 uv;
void main() {
    gl_FragColor = vec4(texture2D(Texture, uv).rgb, 1.0);
}";

pub struct Darkness {
    tint: Material,
    opaque: Material,
}

impl Darkness {
    pub fn load() -> Self {
        let what_is_there = BlendFactor::Value(BlendValue::DestinationColor);
        let multiply =
            BlendState::new(Equation::Add, what_is_there, BlendFactor::Zero);
        Self {
            tint: material(TINT, Some(multiply)),
            opaque: material(OPAQUE, None),
        }
    }

    /// White where it is lit. Each coat of translucent white takes its share of the
    /// dark that is left, which is just how the rules add lamps up.
    pub fn draw_light(heist: &Heist) {
        let ambient = heist.lighting.ambient;
        clear_background(Color::new(ambient, ambient, ambient, 1.0));
        for lamp in heist.lighting.lamps.iter().filter(|lamp| lamp.lit) {
            let eye = Pose { pos: lamp.at, facing: 0.0 };
            let ends = outline(eye, lamp.reach, TAU, &heist.job.plan.level);
            for mesh in glow(lamp, &ends, WHITE) {
                draw_mesh(&mesh);
            }
        }
    }

    /// Darkens what has been drawn, by a picture of the light.
    pub fn fall(&self, light: &Texture2D, size: Vec2) {
        draw_through(&self.tint, light, size);
    }

    /// Draws a texture in place of what is there.
    pub fn copy(&self, picture: &Texture2D, size: Vec2) {
        draw_through(&self.opaque, picture, size);
    }
}

fn material(fragment: &str, blend: Option<BlendState>) -> Material {
    let mut params = MaterialParams::default();
    params.pipeline_params.color_blend = blend;
    let shaders = ShaderSource::Glsl { vertex: VERTEX, fragment };
    load_material(shaders, params).expect("the shaders compile")
}

fn draw_through(material: &Material, texture: &Texture2D, size: Vec2) {
    let params =
        DrawTextureParams { dest_size: Some(size), ..Default::default() };
    gl_use_material(material);
    draw_texture_ex(texture, 0.0, 0.0, WHITE, params);
    gl_use_default_material();
}
