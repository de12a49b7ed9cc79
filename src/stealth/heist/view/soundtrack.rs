//! Listens to a heist, and says what to play. The rules never read it.

use super::scenery::camera::View;
use super::sounds::*;
use crate::basics::{Effect, Sound};
use crate::stealth::heist::{Event, Heist};
use crate::stealth::view::sounds as classic;
use crate::stealth::{Outcome, State};
use macroquad::math::Vec2;

/// A guard's boots are heard from this near, which is always on the screen.
const EARSHOT: f32 = 150.0;
/// The ticks between two of his steps.
const PACE: u32 = 20;

/// What the ear keeps from one tick to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Soundtrack {
    /// The heist at the last tick. Not every change in one is an event.
    before: Option<Heist>,
    /// How loud each layer of the music is, while there is any.
    volumes: Option<[f32; 3]>,
}

impl Soundtrack {
    /// The sounds of one tick.
    pub fn hear(&mut self, events: &[Event], heist: &Heist) -> Vec<Effect> {
        let mut sounds = Vec::new();
        for &event in events {
            sounds.push(sound_of(event, heist));
        }
        if let Some(before) = self.before.replace(heist.clone())
            && before.clock + 1 == heist.clock
        {
            hear_things(&before, heist, &mut sounds);
            hear_guards(&before, heist, &mut sounds);
        }
        sounds.into_iter().map(Effect::Play).collect()
    }

    /// Keeps the music in step with an attempt, or ends it if there is none.
    pub fn accompany(&mut self, attempt: Option<&Heist>) -> Vec<Effect> {
        let volumes = attempt.map(volumes);
        if std::mem::replace(&mut self.volumes, volumes) == volumes {
            return Vec::new();
        }
        let mut effects = Vec::new();
        for (index, layer) in [PROWL, UNEASE, CHASE].into_iter().enumerate() {
            effects.push(match volumes {
                Some(volumes) => {
                    Effect::Loop(layer.with_volume(volumes[index]))
                }
                None => Effect::Stop(layer),
            });
        }
        effects
    }
}

// #region volumes
/// Of the prowl, the unease and the chase. They follow the guard who is surest.
fn volumes(heist: &Heist) -> [f32; 3] {
    let minds = || heist.sentries.iter().map(|sentry| sentry.guard.mind);
    if minds().any(|mind| mind.is_alert()) {
        return [1.0, 0.0, 1.0];
    }
    let doubt = minds().map(|mind| mind.meter).fold(0.0, f32::max);
    [1.0, (doubt * 10.0).ceil() / 10.0, 0.0]
}
// #endregion

fn sound_of(event: Event, heist: &Heist) -> Sound {
    let ear = heist.player;
    match event {
        Event::Noise(noise) if heist.pebbles.lying.contains(&noise.at) => {
            placed(CLATTER, noise.at, ear)
        }
        // Two steps alike would sound like a machine.
        Event::Noise(noise) if noise.at.distance(ear) < 5.0 => {
            STEP.with_pitch(0.9 + 0.1 * (heist.clock % 3) as f32)
        }
        Event::Noise(noise) => placed(THUD, noise.at, ear),
        Event::Shout(noise) => placed(WHISTLE, noise.at, ear),
        Event::GemTaken => classic::GEM,
        Event::Ended(Outcome::Escaped) => classic::ESCAPED,
        Event::Ended(Outcome::Caught) => classic::CAUGHT,
    }
}

fn hear_things(before: &Heist, now: &Heist, sounds: &mut Vec<Sound>) {
    if now.pebbles.pocket < before.pebbles.pocket {
        sounds.push(THROW);
    }
    if now.pebbles.pocket > before.pebbles.pocket {
        sounds.push(TICK);
    }
    for (was, lamp) in before.lighting.lamps.iter().zip(&now.lighting.lamps) {
        if was.lit != lamp.lit && is_in_sight(lamp.at, now) {
            let sound = if lamp.lit { KINDLE } else { SNUFF };
            sounds.push(placed(sound, lamp.at, now.player));
        }
    }
}

fn is_in_sight(at: Vec2, heist: &Heist) -> bool {
    let view = View::following(heist.player, heist.job.plan.size);
    view.shows(at)
}

fn hear_guards(before: &Heist, now: &Heist, sounds: &mut Vec<Sound>) {
    if now.spotted > before.spotted {
        sounds.push(classic::SPOTTED);
    }
    // When one falls or gets up, the two lists no longer pair off.
    if before.sentries.len() != now.sentries.len() {
        return;
    }
    let mut has_doubted = false;
    for (index, (was, sentry)) in
        (0..).zip(before.sentries.iter().zip(&now.sentries))
    {
        let at = sentry.pos();
        let doubts = was.guard.mind.state == State::Patrol
            && sentry.guard.mind.state == State::Suspicious;
        // A shout sets many wondering at once, and one voice speaks for all.
        if doubts && !std::mem::replace(&mut has_doubted, true) {
            sounds.push(placed(DOUBT, at, now.player));
        }
        let nearness = 1.0 - at.distance(now.player) / EARSHOT;
        let steps =
            at != was.pos() && (now.clock + 7 * index).is_multiple_of(PACE);
        if steps && nearness > 0.0 {
            sounds.push(placed(BOOT, at, now.player).with_volume(nearness));
        }
    }
}
