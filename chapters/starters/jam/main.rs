// A moth has half a minute to catch fireflies, in a meadow larger than the
// screen. It uses a little of everything that the shell can do.

use games_inside_out::say;
use games_inside_out::shell::shapes::disc;
use games_inside_out::shell::{self, Binding, Button, Dice, Effect, FIELD};
use games_inside_out::shell::{Frame, GamepadButton, Input, Lang, Phrase};
use games_inside_out::shell::{Program, Saved, Sound, Style, TICK};
use games_inside_out::shell::{TICKS_PER_SECOND, camera_on, only};
use macroquad::prelude::*;
use std::f32::consts::TAU;

const MEADOW: Vec2 = vec2(1280.0, 720.0);
const FIREFLIES: usize = 24;
const ROUND_TICKS: u32 = 30 * TICKS_PER_SECOND;
const REACH: f32 = 18.0;
const SPEED: f32 = 140.0;
const DASH_SPEED: f32 = 420.0;
const DASH_TICKS: u32 = 12;
/// The ticks from the start of one dash to the start of the next.
const BREATH_TICKS: u32 = 60;

// #region sounds
const CHIME: Sound = Sound::from_wav("chime", include_bytes!("chime.wav"));
const WINGS: Sound = Sound::from_formula("wings", 1.0, |time| {
    let beat = (time * 9.0 * TAU).sin().abs();
    (time * 110.0 * TAU).sin() * beat
});
// #endregion

// #region own-button
const DASH: Button = Button::Own(0);

const DASH_BINDING: Binding = Binding {
    button: DASH,
    name: only("Dash"),
    keys: &[KeyCode::F, KeyCode::LeftShift],
    gamepad: &[GamepadButton::West],
};
// #endregion

#[derive(Clone, Debug, PartialEq)]
struct Game {
    dice: Dice,
    moth: Vec2,
    fireflies: Vec<Vec2>,
    /// The ticks since the last dash began.
    since_dash: u32,
    ticks_left: u32,
    score: u32,
    best: u32,
    effects: Vec<Effect>,
}

fn anywhere(dice: &mut Dice) -> Vec2 {
    vec2(dice.roll(30..=1250) as f32, dice.roll(30..=690) as f32)
}

// #region camera
/// It follows the moth, but never looks beyond the meadow.
fn camera_for(moth: Vec2) -> Camera2D {
    let target = moth.clamp(FIELD / 2.0, MEADOW - FIELD / 2.0);
    camera_on(target, 1.0)
}
// #endregion

impl Game {
    // #region pointer
    fn heading(&self, input: &Input) -> Vec2 {
        if input.held.contains(Button::Point)
            && let Some(place) = input.pointer_in(&camera_for(self.moth))
        {
            return ((place - self.moth) / REACH).clamp_length_max(1.0);
        }
        input.direction().normalize_or_zero()
    }
    // #endregion

    fn fly(&mut self, input: &Input) {
        self.since_dash += 1;
        if input.pressed == Some(DASH) && self.since_dash >= BREATH_TICKS {
            self.since_dash = 0;
        }
        let is_dashing = self.since_dash < DASH_TICKS;
        let speed = if is_dashing { DASH_SPEED } else { SPEED };
        let heading = self.heading(input);
        self.moth += heading * speed * TICK;
        self.moth = self.moth.clamp(Vec2::ZERO, MEADOW);

        let hum = WINGS.with_volume(0.2 * heading.length());
        let pitch = if is_dashing { 1.5 } else { 1.0 };
        self.effects.push(Effect::Loop(hum.with_pitch(pitch)));
    }

    // #region ask
    fn catch(&mut self, firefly: usize) {
        let side = (self.fireflies[firefly].x - self.moth.x) / REACH;
        self.effects.push(Effect::Play(CHIME.with_pan(side / 2.0)));
        self.fireflies[firefly] = anywhere(&mut self.dice);
        self.score += 1;
        if self.score > self.best {
            self.best = self.score;
            self.effects.push(Effect::save(&self.best));
        }
    }
    // #endregion
}

// #region art
struct Art {
    moth: Texture2D,
    /// A picture that the game draws itself.
    map: RenderTarget,
    glow: Material,
}

fn load_art() -> Art {
    let png = include_bytes!("moth.png");
    let moth = Texture2D::from_file_with_format(png, None);
    moth.set_filter(FilterMode::Nearest);
    Art { moth, map: render_target(128, 72), glow: load_glow() }
}
// #endregion

const CORNERS: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
uniform mat4 Model;
uniform mat4 Projection;
varying lowp vec2 place;
void main() {
    place = texcoord * 2.0 - 1.0;
    gl_Position = Projection * Model * vec4(position, 1.0);
}";

const GLOW: &str = "#version 100
precision mediump float;
varying lowp vec2 place;
void main() {
    float light = pow(max(1.0 - length(place), 0.0), 3.0);
    gl_FragColor = vec4(1.6 * light, 1.8 * light, 0.5 * light, 0.0);
}";

/// Paints a rectangle as a round light, which adds to what is under it.
fn load_glow() -> Material {
    use miniquad::{BlendFactor, BlendState, Equation};
    let adding =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::One);
    let mut params = MaterialParams::default();
    params.pipeline_params.color_blend = Some(adding);
    let shaders = ShaderSource::Glsl { vertex: CORNERS, fragment: GLOW };
    load_material(shaders, params).expect("the shaders compile")
}

fn draw_meadow(game: &Game, moth: Vec2, art: &Art) {
    draw_rectangle(0.0, 0.0, MEADOW.x, MEADOW.y, Color::from_hex(0x102224));
    // The same dice each time, so the grass stays where it is.
    let mut dice = Dice::new(0);
    for _ in 0..200 {
        let Vec2 { x, y } = anywhere(&mut dice);
        draw_line(x, y, x - 3.0, y - 9.0, 2.0, Color::from_hex(0x22463a));
        draw_line(x, y, x + 4.0, y - 7.0, 2.0, Color::from_hex(0x22463a));
    }
    gl_use_material(&art.glow);
    for firefly in &game.fireflies {
        draw_rectangle(firefly.x - 24.0, firefly.y - 24.0, 48.0, 48.0, WHITE);
    }
    gl_use_default_material();

    let size = vec2(32.0, 32.0);
    let corner = moth - size / 2.0;
    let params =
        DrawTextureParams { dest_size: Some(size), ..Default::default() };
    let is_rested = game.since_dash >= BREATH_TICKS;
    let tint = if is_rested { WHITE } else { GRAY };
    draw_texture_ex(&art.moth, corner.x, corner.y, tint, params);
}

fn draw_map(game: &Game, art: &Art, frame: &Frame) {
    // #region render-target
    let mut camera = camera_on(MEADOW / 2.0, FIELD.x / MEADOW.x);
    camera.render_target = Some(art.map.clone());
    frame.with_camera(&camera, |_| {
        clear_background(BLACK);
        for &firefly in &game.fireflies {
            disc(firefly, 12.0, YELLOW);
        }
        disc(game.moth, 24.0, WHITE);
    });
    draw_texture(&art.map.texture, 504.0, 8.0, WHITE);
    // #endregion
}

impl Program for Game {
    const NAME: &str = "jam";
    // #region one-language
    const LANG: Option<Lang> = Some(Lang::En);
    const KEYS: Phrase = only("Arrows, WASD or the pointer fly. F dashes.");
    // #endregion
    const PAD: bool = true;
    const PANEL: bool = false;
    // #region bindings
    const BINDINGS: &[Binding] = &[DASH_BINDING];
    const ACTIONS: &[Button] = &[DASH];
    // #endregion

    // #region hand-over
    const SOUNDS: &[Sound] = &[CHIME, WINGS];

    fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
    // #endregion

    // #region restore
    const SAVES: bool = true;

    /// The best score so far.
    type Setup = u32;

    fn restore(best: &mut u32, saved: &Saved) -> Result<(), Phrase> {
        let earlier: u32 = saved.read()?;
        *best = earlier.max(*best);
        Ok(())
    }
    // #endregion

    fn start(best: u32, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            moth: MEADOW / 2.0,
            fireflies: (0..FIREFLIES).map(|_| anywhere(&mut dice)).collect(),
            since_dash: BREATH_TICKS,
            ticks_left: ROUND_TICKS,
            score: 0,
            best,
            dice,
            effects: Vec::new(),
        }
    }

    fn tick(&mut self, input: &Input) {
        if self.ticks_left == 0 {
            if input.confirmed() {
                let seed = self.dice.roll(0..=999_999);
                *self = Self::start(self.best, seed.into());
            }
            return;
        }
        self.fly(input);
        for firefly in 0..FIREFLIES {
            if self.fireflies[firefly].distance(self.moth) < REACH {
                self.catch(firefly);
            }
        }
        self.ticks_left -= 1;
        if self.ticks_left == 0 {
            self.effects.push(Effect::Stop(WINGS));
        }
    }

    fn draw(&self, before: &Self, frame: &Frame) {
        // #region draw
        let art = frame.loaded(load_art);
        let moth = frame.glide(before.moth, self.moth);
        frame.with_camera(&camera_for(moth), |_| {
            draw_meadow(self, moth, &art);
        });
        // #endregion
        draw_map(self, &art, frame);

        let Self { score, best, .. } = self;
        let seconds = self.ticks_left.div_ceil(TICKS_PER_SECOND);
        let tally = say!("{seconds} s    Caught: {score}    Best: {best}");
        frame.write(tally, vec2(12.0, 20.0), Style::left(16.0, WHITE));
        let hint = match self.ticks_left {
            0 => shell::prompt::AGAIN,
            _ => frame.keys(Self::KEYS),
        };
        frame.write(hint, vec2(320.0, 342.0), Style::center(14.0, LIGHTGRAY));
    }

    fn state(&self) -> String {
        format!("{self:?}")
    }
}

fn main() {
    shell::run::<Game>();
}
