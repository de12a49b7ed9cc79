//! What a spreadsheet expects between columns. That depends on where it is, and
//! not on its language: where the decimal mark is a comma, it is a semicolon.

use crate::basics::Lang;
use serde::{Deserialize, Serialize};

/// The regions whose decimal mark is a comma, by their ISO codes.
const DECIMAL_COMMA: &str = "AD AL AM AO AR AT AZ BA BE BG BO BR BY CL CM CO CR \
    CV CY CZ DE DK DZ EC EE ES FI FO FR GE GL GQ GR HR HU ID IS IT KG KZ LT LU \
    LV MA MC MD ME MK MZ NL NO PL PT PY RO RS RU SE SI SK SM SN TN TR UA UY UZ \
    VE VN ZA";

/// What stands between the columns of the spreadsheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Separator {
    /// As in Mexico, Peru, Britain and the United States.
    Comma,
    /// As in Spain and Argentina.
    Semicolon,
}

impl Separator {
    /// For the first of these tags that names a region, or else for a language.
    pub fn usual(tags: impl IntoIterator<Item = String>, lang: Lang) -> Self {
        let found = tags.into_iter().find_map(|tag| Self::of_locale(&tag));
        found.unwrap_or(match lang {
            Lang::En => Self::Comma,
            Lang::Es => Self::Semicolon,
        })
    }

    /// For a tag such as `es-MX` or `en_DK.UTF-8`, if it names a region.
    pub fn of_locale(tag: &str) -> Option<Self> {
        let tag = tag.split(['.', '@']).next()?.to_ascii_uppercase();
        let mut parts = tag.split(['-', '_']);
        let language = parts.next()?;
        let region = parts.find(|part| part.len() == 2 || *part == "419")?;
        // Canada is the one country where it does go by language.
        let has_comma = DECIMAL_COMMA.split(' ').any(|it| it == region)
            || (language, region) == ("FR", "CA");
        Some(if has_comma { Self::Semicolon } else { Self::Comma })
    }
}
