//! Undo and redo, for a value of any kind.

// #region history
/// Every value that something has had, and which of them it has now.
#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    values: Vec<T>,
    now: usize,
}
// #endregion

impl<T> History<T> {
    /// With nothing to undo.
    pub fn new(first: T) -> Self {
        Self { values: vec![first], now: 0 }
    }

    /// The value that it has now.
    pub fn present(&self) -> &T {
        &self.values[self.now]
    }

    // #region undo
    /// Takes a new value. Those that had been undone are forgotten.
    pub fn push(&mut self, value: T) {
        self.values.truncate(self.now + 1);
        self.values.push(value);
        self.now += 1;
    }

    /// Goes back to the value before, if there is one.
    pub fn undo(&mut self) {
        if self.can_undo() {
            self.now -= 1;
        }
    }

    /// Goes on to the value after, if there is one.
    pub fn redo(&mut self) {
        if self.can_redo() {
            self.now += 1;
        }
    }
    // #endregion

    /// Whether there is a value before this one.
    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    /// Whether there is one after it.
    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.values.len()
    }

    /// All of them, the oldest first, and the position of the present one.
    pub fn all(&self) -> (&[T], usize) {
        (&self.values, self.now)
    }
}
