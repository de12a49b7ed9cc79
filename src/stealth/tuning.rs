//! Every number that decides how the game feels.

use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// Speeds and rates are for each second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// The player's speed, the same in every direction.
    pub player_speed: f32,
    /// A guard's speed on patrol.
    pub patrol_speed: f32,
    /// A guard's speed while suspicious.
    pub suspicious_speed: f32,
    /// A guard's speed while alert.
    pub alert_speed: f32,
    /// A guard nearer than this feels the player, and if alert, catches them.
    pub reach: f32,

    /// How far a guard sees.
    pub view_range: f32,
    /// How far a guard sees a player who is in shadow.
    pub shadow_range: f32,
    /// How wide a guard sees, from edge to edge.
    pub field_of_view: f32,
    /// The triangles in a drawn cone.
    pub cone_slices: u32,

    /// The size of the player's body.
    pub player_radius: f32,
    /// The size of a guard's body.
    pub guard_radius: f32,
    /// The gem is taken from nearer than this.
    pub gem_reach: f32,

    /// A guard nearer than this to a place has arrived.
    pub arrival: f32,
    /// The fastest that a walking guard turns.
    pub turn_rate: f32,
    /// How long a guard stops at a waypoint.
    pub pause_ticks: u32,
    /// How fast a guard looks round at a waypoint.
    pub pause_turn: f32,

    /// How fast the meter fills with the player at the edge of sight.
    pub fill: f32,
    /// How much faster it fills with the player at no distance.
    pub fill_when_close: f32,
    /// How fast it drains with the player out of sight.
    pub drain: f32,
    /// Above this, a guard turns suspicious.
    pub doubt: f32,
    /// The meter of a guard who has just given up a chase.
    pub after_chase: f32,
    /// How long a chase outlasts the last sight of the player.
    pub chase_ticks: u32,
    /// How fast a suspicious guard looks round.
    pub search_turn: f32,
    /// The distance between the crumbs of a guard's trail.
    pub crumb_spacing: f32,
}

impl Tuning {
    /// The numbers of the classic game.
    pub const CLASSIC: Self = Self {
        // #region speeds
        player_speed: 110.0,
        patrol_speed: 60.0,
        suspicious_speed: 35.0,
        alert_speed: 150.0,
        reach: 24.0,
        // #endregion

        // #region sight
        view_range: 150.0,
        shadow_range: 45.0,
        field_of_view: PI / 2.6,
        // #endregion
        cone_slices: 40,

        player_radius: 9.0,
        guard_radius: 10.0,
        gem_reach: 18.0,

        // #region walking
        arrival: 3.0,
        turn_rate: 4.0,
        pause_ticks: 60,
        pause_turn: 1.2,
        // #endregion

        // #region meter
        fill: 0.6,
        fill_when_close: 1.6,
        drain: 0.3,
        doubt: 0.05,
        after_chase: 0.6,
        chase_ticks: 180,
        // #endregion
        search_turn: 1.5,
        crumb_spacing: 10.0,
    };
}

// #region default
impl Default for Tuning {
    fn default() -> Self {
        Self::CLASSIC
    }
}
// #endregion
