//! Pictures, sounds, maps and shaders, from the files that editors save.
//!
//! [`asset!`](crate::asset) builds a file into the program, so nothing can go
//! missing on a player's machine or in a page. A file that is not there stops the
//! compiler, and one that cannot be used stops the program. Both name it.

mod map;
mod picture;
mod shader;
mod sound;

pub use map::Map;

use crate::basics::Phrase;
use crate::say;
use crate::shell::stop;

/// A file that is built into the program.
#[derive(Clone, Copy)]
pub struct Asset {
    /// What the code calls it.
    pub name: &'static str,
    /// All that is in it.
    pub bytes: &'static [u8],
}

/// The [`Asset`](crate::media::Asset) with this name, beside the file that says so.
#[macro_export]
macro_rules! asset {
    ($name:literal) => {
        $crate::media::Asset { name: $name, bytes: include_bytes!($name) }
    };
}

impl Asset {
    /// A complaint about it, with its name.
    fn fault(&self, why: Phrase) -> Phrase {
        let name = self.name;
        say!("cannot use {name}", "no se puede usar {name}").join(": ", &why)
    }

    /// Ends the program, and tells the player what is wrong with this file.
    pub fn refuse(&self, why: Phrase) -> ! {
        stop(&self.fault(why))
    }
}
