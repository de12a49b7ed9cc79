//! What the rules tell of.

use macroquad::math::Vec2;

// #region event
/// Something that has happened in this tick, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// One of the player's feet came down.
    Step(Vec2),
    /// The coin jingled, as it does every second.
    Jingle(Vec2),
    /// The coin was taken.
    Taken(Vec2),
}
// #endregion
