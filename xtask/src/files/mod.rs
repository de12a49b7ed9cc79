//! Text files, the tree of them, drafts, and faults in them. It knows no book.

pub mod draft;
pub mod fault;
mod reading;
pub mod suggestion;
pub mod text;
pub mod tree;
