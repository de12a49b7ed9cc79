//! The heist's marks, as they are saved. The appendix on levels describes them.

use crate::basics::Lang;
use crate::stealth::heist::{Jobs, Plan, Rating};
use std::collections::BTreeMap;

/// The marks of each job, under a name that outlasts a change of their order.
pub type Marks = BTreeMap<String, Rating>;

/// Those that have been won.
pub fn won(jobs: &Jobs, ratings: &[Rating]) -> Marks {
    // Collecting would add a sort to the download.
    let mut marks = Marks::new();
    for (name, &rating) in names(jobs).into_iter().zip(ratings) {
        if rating.marks() > 0 {
            marks.insert(name, rating);
        }
    }
    marks
}

/// Adds some marks to those that the jobs start with.
pub fn add(jobs: &mut Jobs, marks: &Marks) {
    let names = names(jobs);
    jobs.ratings.resize(names.len(), Rating::default());
    for (name, rating) in names.iter().zip(&mut jobs.ratings) {
        if let Some(&earlier) = marks.get(name) {
            *rating = rating.together_with(earlier);
        }
    }
}

/// The game's own jobs go by their English names. A job on its own is a reader's.
fn names(jobs: &Jobs) -> Vec<String> {
    match jobs.plans.as_slice() {
        [plan] => vec![fingerprint(plan)],
        plans => plans.iter().map(|it| it.name.text(Lang::En).into()).collect(),
    }
}

/// A reader's level keeps its marks only for as long as it is the same level.
fn fingerprint(plan: &Plan) -> String {
    let text = serde_json::to_string(plan).expect("it is plain data");
    let hash = hmac_sha256::Hash::hash(text.as_bytes());
    hash[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
