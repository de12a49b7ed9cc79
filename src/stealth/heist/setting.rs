//! What makes a level a place. No rule reads any of it.

use crate::basics::Phrase;
use crate::stealth::Area;
use serde::{Deserialize, Serialize};

/// A kind of building, with its own floor, walls and furniture.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Place {
    /// Concrete and crates.
    #[default]
    Warehouse,
    /// Floorboards and desks.
    Barracks,
    /// Parquet and vases.
    Gallery,
    /// A chequered floor and palms.
    Hotel,
    /// Steel and gold.
    Bank,
    /// Flagstones and bones.
    Museum,
    /// Marble and candlesticks.
    Palace,
}

impl Place {
    /// Each, with its word in a level file.
    pub(super) const NAMED: [(&str, Self); 7] = [
        ("warehouse", Self::Warehouse),
        ("barracks", Self::Barracks),
        ("gallery", Self::Gallery),
        ("hotel", Self::Hotel),
        ("bank", Self::Bank),
        ("museum", Self::Museum),
        ("palace", Self::Palace),
    ];
}

/// A level's look.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setting {
    /// The kind of building.
    pub place: Place,
    /// They lie on the floor, and change nothing.
    pub rugs: Vec<Area>,
    /// The last words of a story, if it ends with this job.
    pub ending: Option<Phrase>,
}
