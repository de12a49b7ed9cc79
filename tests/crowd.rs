//! Whether guards keep out of each other, as they did not in the first edition.

use crate::Reader;
use games_inside_out::shell::Button::{Down, Left, Right, Run, Throw, Up, Use};
use games_inside_out::shell::{Input, Program};
use games_inside_out::stealth::Tuning;
use macroquad::math::Vec2;
use macroquad::rand::RandGenerator;

/// The distance between the two places that are closest.
pub fn closest(places: &[Vec2]) -> f32 {
    let mut least = f32::INFINITY;
    for (index, one) in places.iter().enumerate() {
        for other in &places[..index] {
            least = least.min(one.distance(*other));
        }
    }
    least
}

/// Runs about at random for half a minute, trying every trick. Returns how near
/// two of the `guards` came.
fn blunder<P: Program>(
    reader: &mut Reader<P>,
    seed: u64,
    guards: fn(&P) -> Vec<Vec2>,
) -> f32 {
    let dice = RandGenerator::new();
    dice.srand(seed);
    let mut least = f32::INFINITY;
    for _ in 0..60 {
        let way = [Up, Up, Down, Left, Right, Right][dice.gen_range(0, 6)];
        reader.presses([Use, Throw][dice.gen_range(0, 2)]);
        for _ in 0..29 {
            reader.gives(Input::holding(&[way, Run]), 1);
            least = least.min(closest(&guards(reader)));
        }
    }
    least
}

/// Where all that has been done would end, in a recording that names no edition.
pub fn in_the_first_edition<P: Program>(reader: &Reader<P>) -> P {
    let today = reader.0.replay().to_json().unwrap();
    crate::end_of(&today.replace(r#","edition":"second""#, ""))
}

/// Fails if two guards do more than brush shoulders, in any of forty blunders.
#[track_caller]
pub fn keep_apart<P: Program>(
    opens: fn() -> Reader<P>,
    guards: fn(&P) -> Vec<Vec2>,
) {
    for seed in 0..40 {
        let apart = blunder(&mut opens(), seed, guards);
        assert!(apart > 1.6 * Tuning::CLASSIC.guard_radius, "{apart} apart");
    }
}

/// Fails unless a blunder leaves the first two guards where it was `recorded` to
/// in the first edition, and somewhere else today.
#[track_caller]
pub fn ends_as_it_did<P: Program>(
    mut reader: Reader<P>,
    seed: u64,
    guards: fn(&P) -> Vec<Vec2>,
    recorded: [Vec2; 2],
) {
    blunder(&mut reader, seed, guards);
    assert_eq!(guards(&in_the_first_edition(&reader))[..2], recorded);
    assert_ne!(guards(&reader)[..2], recorded);
}
