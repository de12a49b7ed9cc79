//! What a player can do.

// #region move
/// All that a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Lay the block at this place in the tray.
    Pick(usize),
    /// Take back the piece at this place on the bridge.
    Remove(usize),
    /// Take back the last piece.
    Undo,
}
// #endregion
