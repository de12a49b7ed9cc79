//! The numbers that the heist adds to the classic tuning.

use serde::{Deserialize, Serialize};

/// Lengths are pixels, and speeds are for each second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Extras {
    /// The player's speed when running.
    pub run_speed: f32,
    /// The ticks from one running footfall to the next.
    pub step_ticks: u32,
    /// How far a footfall carries over open floor.
    pub step_noise: f32,
    /// The share of a noise's reach that is left behind a wall.
    pub muffle: f32,
    /// As far as the meter goes on anything but sight and touch.
    pub hunch: f32,

    /// How far a shout carries over open floor.
    pub shout_noise: f32,
    /// The ticks from one shout to the next.
    pub shout_ticks: u32,
    /// How long a guard keeps at an errand before giving it up.
    pub patience_ticks: u32,

    /// How far a hand reaches, to a lamp or to someone on the floor.
    pub hand_reach: f32,
    /// How long a press of the button waits for something to use.
    pub hand_ticks: u32,

    /// How far a pebble can be thrown.
    pub throw_range: f32,
    /// How fast it flies.
    pub throw_speed: f32,
    /// How far its clatter carries over open floor.
    pub pebble_noise: f32,
    /// A guard can be knocked out from nearer than this.
    pub knock_reach: f32,
    /// How wide the blind side is from which that can be done, in radians.
    pub knock_angle: f32,
    /// How far the fall carries over open floor.
    pub fall_noise: f32,

    /// How long a guard at a post looks each way.
    pub look_ticks: u32,
}

impl Extras {
    /// The numbers of the heist.
    pub const HEIST: Self = Self {
        // #region running
        run_speed: 145.0,
        step_ticks: 14,
        step_noise: 110.0,
        muffle: 0.4,
        hunch: 0.4,
        // #endregion
        shout_noise: 260.0,
        shout_ticks: 60,
        patience_ticks: 600,

        hand_reach: 30.0,
        hand_ticks: 24,

        throw_range: 180.0,
        throw_speed: 300.0,
        pebble_noise: 160.0,
        knock_reach: 46.0,
        knock_angle: std::f32::consts::PI * 0.8,
        fall_noise: 70.0,

        look_ticks: 150,
    };
}

impl Default for Extras {
    fn default() -> Self {
        Self::HEIST
    }
}
