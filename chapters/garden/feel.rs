//! The fuss that is made when a coin is taken. It reads events, and the rules
//! never read it.

use super::event::Event;
use games_inside_out::shell::palette::{CREAM, GOLD};
use games_inside_out::shell::{Dice, Effect, Frame};
use macroquad::math::{Vec2, vec2};
use macroquad::shapes::draw_rectangle;

#[derive(Clone, Debug, PartialEq)]
pub struct Feel {
    pub eases: bool,
    pub squashes: bool,
    pub sparkles: bool,
    pub shakes: bool,
    pub freezes: bool,
    /// The ticks since a coin was last taken.
    pub age: u32,
    pub sparks: Vec<Spark>,
    /// Its own, so that it takes no roll from the rules'.
    dice: Dice,
}

// #region spark
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spark {
    pub place: Vec2,
    pub speed: Vec2,
    /// The ticks that it has left.
    pub life: u32,
}

impl Spark {
    pub fn tick(&mut self) {
        self.place += self.speed;
        self.speed = self.speed * 0.92 + vec2(0.0, 0.12);
        self.life -= 1;
    }
}
// #endregion

/// One spark, in any direction, at any speed, for any time.
pub fn spark(place: Vec2, dice: &mut Dice) -> Spark {
    let (down, across) =
        libm::sincosf((dice.roll(0..=359) as f32).to_radians());
    let speed = vec2(across, down) * dice.roll(15..=55) as f32 / 10.0;
    Spark { place, speed, life: dice.roll(18..=36) }
}

// #region overshoot
/// From 0 to 1 as `progress` goes, but past 1 on the way, and back.
pub fn overshoot(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 + 2.0 * left * left - 3.0 * left * left * left
}
// #endregion

// #region squash
/// The width and the height of something that is so many times as tall as usual.
pub fn squash(tall: f32) -> Vec2 {
    vec2(1.0 / tall, tall)
}
// #endregion

// #region wobble
/// Swings from 1 to either side of 0, by `swing` radians a tick, and has died
/// away after `ticks`.
pub fn wobble(age: f32, swing: f32, ticks: f32) -> f32 {
    let left = (1.0 - age / ticks).max(0.0);
    libm::cosf(age * swing) * left * left
}
// #endregion

impl Feel {
    /// With all five switches on, or all off.
    pub fn new(is_on: bool) -> Self {
        Self {
            eases: is_on,
            squashes: is_on,
            sparkles: is_on,
            shakes: is_on,
            freezes: is_on,
            age: 1000,
            sparks: Vec::new(),
            dice: Dice::new(0),
        }
    }

    // #region tick
    pub fn tick(&mut self, events: &[Event]) {
        self.age = self.age.saturating_add(1);
        for spark in &mut self.sparks {
            spark.tick();
        }
        self.sparks.retain(|spark| spark.life > 0);
        for event in events {
            if let Event::Taken(place) = *event {
                self.age = 0;
                self.sparks
                    .extend((0..24).map(|_| spark(place, &mut self.dice)));
            }
        }
    }
    // #endregion

    // #region freeze
    pub fn freeze(&self) -> Option<Effect> {
        if self.freezes && self.age == 0 {
            Some(Effect::Freeze(5))
        } else {
            None
        }
    }
    // #endregion

    /// How many times its usual size the score is. It comes down from 1.8.
    pub fn score_size(&self) -> f32 {
        if self.eases {
            1.8 - 0.8 * overshoot(self.age as f32 / 20.0)
        } else {
            1.0
        }
    }

    // #region coin-size
    /// How many times its usual size the new coin is.
    pub fn coin_size(&self) -> Vec2 {
        let grown = overshoot(self.age as f32 / 20.0);
        Vec2::splat(if self.eases { grown } else { 1.0 })
    }
    // #endregion

    // #region gnome-size
    pub fn gnome_size(&self) -> Vec2 {
        let amount = if self.squashes { 0.4 } else { 0.0 };
        squash(1.0 - amount * wobble(self.age as f32, 0.5, 26.0))
    }
    // #endregion

    // #region shake
    /// How far the camera is knocked from its place.
    pub fn shake(&self, is_calm: bool) -> Vec2 {
        if !self.shakes || is_calm {
            return Vec2::ZERO;
        }
        let age = self.age as f32;
        6.0 * vec2(wobble(age, 2.3, 14.0), wobble(age, 1.7, 14.0))
    }
    // #endregion

    pub fn draw(&self, frame: &Frame) {
        if !self.sparkles || frame.calm {
            return;
        }
        for spark in &self.sparks {
            let side = (spark.life as f32 / 3.0).min(5.0);
            let corner = spark.place - side / 2.0;
            let color = if spark.life > 20 { CREAM } else { GOLD };
            draw_rectangle(corner.x, corner.y, side, side, color);
        }
    }
}
