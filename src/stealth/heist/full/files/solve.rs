//! `stealth solve`: the solver, from a command line.

use super::level_file;
use crate::basics::{
    Button, Input, Lang, Phrase, Step, TICK, TICKS_PER_SECOND, say,
};
use crate::say;
use crate::shell::native::{self, Grammar, Options, files};
use crate::shell::{Replay, Session, disk};
use crate::stealth::heist::full::screens::{Full, FullSetup, Mode};
use crate::stealth::heist::solver::{Goal, Grain, Run, Stakeout, solve};
use crate::stealth::{Outcome, Setup};

const OUT: &str = "--out";

const HELP: Phrase = say(
    "Usage: stealth solve [--level FILE] [--out REPLAY] [--lang en|es]

Searches for the quickest run that no guard notices, with and without the gem.
It only walks. It needs no display, and exits with 1 if it finds no run at all.

  --level FILE  the level (default: the classic game's)
  --out REPLAY  write the run with the gem, or else the other, for --replay",
    "Uso: stealth solve [--level ARCHIVO] [--out REPETICIÓN] [--lang en|es]

Busca la ruta más rápida que ningún guardia note, con la gema y sin ella.
Solo camina. No necesita pantalla, y sale con 1 si no encuentra ninguna ruta.

  --level ARCHIVO   el nivel (por defecto, el del juego clásico)
  --out REPETICIÓN  guarda la ruta con la gema, o si no la otra, para --replay",
);

pub fn run() {
    let grammar = Grammar {
        plays: false,
        paths: &[level_file::FLAG, OUT],
        texts: &[],
        words: false,
    };
    native::command::<Full>(2, grammar, &HELP, search);
}

fn search(lang: Lang, options: Options) -> Result<(), Phrase> {
    let setup = match options.path(level_file::FLAG) {
        Some(path) => level_file::setup_of(level_file::read(path)?),
        None => FullSetup::default(),
    };
    if let Some(path) = options.path(OUT) {
        files::check_writable(path, &files::REPLAY)?;
    }
    let grain = Grain::default();
    let stakeout = match setup.opens {
        Mode::Classic => Stakeout::classic(Setup::default(), grain.most_ticks),
        _ => Stakeout::heist(setup.heist.job(0), grain.most_ticks),
    };
    let mut without = None;
    let mut with = None;
    std::thread::scope(|scope| {
        scope.spawn(|| without = solve(&stakeout, Goal::Exit, grain));
        with = solve(&stakeout, Goal::Gem, grain);
    });
    let mut best = None;
    for (run, label) in [
        (without, say("without the gem", "sin la gema")),
        (with, say("with the gem", "con la gema")),
    ] {
        let replay = run.as_ref().map(|run| proved(run, &setup)).transpose()?;
        let line = label.join(": ", &length(run.as_ref(), lang));
        native::print_line(line.text(lang));
        best = replay.or(best);
    }
    let best = best.ok_or_else(|| none_found(grain))?;
    match options.path(OUT) {
        Some(path) => disk::write(path, best.to_json()?.as_bytes()),
        None => Ok(()),
    }
}

/// The run as a replay, once the real game has played it to an escape.
fn proved(run: &Run, setup: &FullSetup) -> Result<Replay<Full>, Phrase> {
    let begin = Step::play(1, Input::pressing(Button::Confirm));
    let steps = [begin].into_iter().chain(run.steps()).collect();
    let replay = Replay { seed: 0, setup: setup.clone(), steps };
    let mut session = Session::<Full>::new(replay.clone());
    while session.is_replaying() {
        session.tick(Input::default());
    }
    let Full { classic, campaign, mode, .. } = session.program();
    let game = &classic.scenes.game;
    let heist = &campaign.heist;
    let end = match mode {
        Mode::Classic => (game.outcome, game.spotted),
        _ => (heist.outcome, heist.spotted),
    };
    if end == (Some(Outcome::Escaped), 0) {
        return Ok(replay);
    }
    Err(say(
        "the game does not play the run as the solver did; if you have changed \
         a rule, the solver needs the same change",
        "el juego no repite la ruta como la halló el buscador; si has cambiado \
         una regla, el buscador necesita el mismo cambio",
    ))
}

fn length(run: Option<&Run>, lang: Lang) -> Phrase {
    let Some(ticks) = run.map(|run| run.0.len()) else {
        return say("none found", "no se encontró ninguna");
    };
    let seconds = lang.number(ticks as f32 * TICK, 1);
    say!("{ticks} ticks ({seconds} s)", "{ticks} tics ({seconds} s)")
}

fn none_found(grain: Grain) -> Phrase {
    let seconds = grain.most_ticks / TICKS_PER_SECOND;
    say!(
        "no unnoticed run was found that only walks and takes at most {seconds} \
         s. That does not prove that there is none",
        "no se encontró ninguna ruta inadvertida, solo caminando, de {seconds} s \
         o menos. Eso no demuestra que no exista",
    )
}
