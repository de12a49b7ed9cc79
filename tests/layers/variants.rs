//! The games list their enums' variants by hand, since a macro for it would add
//! seconds to a reader's first build. Serde knows them all, and checks the lists.

use games_inside_out::bridge::expedition::{Help, Skill, Topic};
use games_inside_out::shell::{Button, Buttons};
use serde::de::DeserializeOwned;

/// Those with no fields, in order, from the complaint about one that is unknown.
fn variants<T: DeserializeOwned>() -> Vec<T> {
    let complaint =
        serde_json::from_str::<T>("\"?\"").err().unwrap().to_string();
    let names = complaint.split('`').skip(3).step_by(2);
    names.filter_map(|name| serde_json::from_value(name.into()).ok()).collect()
}

#[test]
fn no_list_leaves_a_variant_out() {
    assert_eq!(variants::<Help>(), Help::ALL);
    assert_eq!(variants::<Topic>(), Topic::ALL);
    assert_eq!(variants::<Skill>(), Skill::ALL);
    let buttons = variants::<Button>();
    assert!(buttons.contains(&Button::Again));
    assert_eq!(Vec::from(Buttons::from(buttons.clone())), buttons);
}
