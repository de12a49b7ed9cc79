//! Remembers the menu's settings. Every program on a device shares them.

use crate::basics::Phrase;
use crate::shell::menu::Settings;
#[cfg(target_arch = "wasm32")]
use crate::shell::page;
#[cfg(not(target_arch = "wasm32"))]
use {
    super::{Saved, Storage},
    std::path::Path,
};

/// The settings as they were last kept, and where.
pub struct KeptSettings {
    pub settings: Settings,
    #[cfg(not(target_arch = "wasm32"))]
    storage: Storage,
}

/// The other half is the page's `settings.js`.
#[cfg(target_arch = "wasm32")]
impl KeptSettings {
    pub fn open() -> Self {
        let usual = Settings::default();
        let settings = Settings {
            muted: page::setting(1, usual.muted.into()) != 0,
            calm: page::setting(2, usual.calm.into()) != 0,
            ..usual.with_volume(page::setting(0, usual.volume))
        };
        Self { settings }
    }

    pub fn keep(&mut self, settings: Settings) -> Result<(), Phrase> {
        if settings != self.settings {
            self.settings = settings;
            page::keep_setting(0, settings.volume);
            page::keep_setting(1, settings.muted.into());
            page::keep_setting(2, settings.calm.into());
        }
        Ok(())
    }
}

/// They are a saved value like any other, in a folder of their own.
#[cfg(not(target_arch = "wasm32"))]
impl KeptSettings {
    /// A file that cannot be read gets a line in `faults`.
    pub fn open(folder: &Path, faults: &mut Vec<Phrase>) -> Self {
        let storage = Storage::open(folder, Saved::KIND);
        let mut settings = Settings::default();
        let files = storage.files(Saved::MOST_BYTES);
        faults.extend(Saved::each(files, &mut |saved| {
            let read: Settings = saved.read()?;
            settings = read.with_volume(read.volume);
            Ok(())
        }));
        Self { settings, storage }
    }

    pub fn keep(&mut self, settings: Settings) -> Result<(), Phrase> {
        if settings != self.settings {
            self.settings = settings;
            let value =
                serde_json::to_string(&settings).expect("it is plain data");
            self.storage.put(Saved::file_of(&value)?);
        }
        self.storage.flush()
    }
}
