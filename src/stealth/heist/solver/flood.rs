//! Every place where an unnoticed player could be, one moment after another.

use super::{Goal, Grain, Run, Stakeout};
use crate::basics::Button::{self, Down, Left, Right, Up};
use crate::basics::{Input, TICK};
use crate::stealth::{Setup, player};
use macroquad::math::Vec2;
use std::rc::Rc;

/// All that a player can do with the arrows. When two ghosts want one cell the
/// first keeps it, and waiting goes first, so that runs do not fidget.
const KEYS: [&[Button]; 9] = [
    &[],
    &[Right],
    &[Left],
    &[Up],
    &[Down],
    &[Up, Right],
    &[Down, Right],
    &[Up, Left],
    &[Down, Left],
];

// #region ghost
/// One of the players that there could be by now.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Ghost {
    pos: Vec2,
    /// Whether it has the gem, or has no need of it.
    is_ready: bool,
    /// Which ghost of the moment before it comes from, and by which keys.
    parent: u32,
    keys: u8,
}
// #endregion

/// What came of holding some keys.
enum Fate {
    Lost,
    Hidden(Ghost),
    /// Out of the exit, after this many of the move's ticks.
    Escaped(Ghost, u32),
}

/// A search that is under way, or over.
#[derive(Clone, Debug, PartialEq)]
pub struct Flood {
    grain: Grain,
    /// The level's width and height.
    size: Vec2,
    /// The way that each of the `KEYS` leads.
    directions: [Vec2; KEYS.len()],
    /// The ghosts of each moment so far. A copy of the search shares them.
    moments: Vec<Rc<[Ghost]>>,
    /// How many of the last moment's ghosts have had their turn.
    turn: usize,
    /// The ghosts of the next moment.
    next: Vec<Ghost>,
    /// For each cell, which of `next` is in it.
    claims: Vec<Option<u32>>,
    /// The quickest escape from the last moment, and its ticks.
    winner: Option<(Ghost, u32)>,
}

impl Flood {
    /// One ghost, at the start.
    pub fn new(stakeout: &Stakeout, goal: Goal, grain: Grain) -> Self {
        let pos = stakeout.setup.level.start;
        let is_ready = goal == Goal::Exit;
        let first = Ghost { pos, is_ready, parent: 0, keys: 0 };
        let most_ticks = grain.most_ticks.min(stakeout.ticks());
        let cells = (stakeout.size / grain.cell).floor() + 1.0;
        Self {
            grain: Grain { most_ticks, ..grain },
            size: stakeout.size,
            directions: KEYS.map(|keys| Input::holding(keys).direction()),
            moments: vec![Rc::new([first])],
            turn: 0,
            next: Vec::new(),
            claims: vec![None; (cells.x * cells.y) as usize],
            winner: None,
        }
    }

    /// The tick that the search has got to.
    pub fn now(&self) -> u32 {
        (self.moments.len() as u32 - 1) * self.grain.move_ticks
    }

    /// Where the ghosts are at that tick, and whether each may leave.
    pub fn ghosts(&self) -> impl Iterator<Item = (Vec2, bool)> {
        self.present().iter().map(|ghost| (ghost.pos, ghost.is_ready))
    }

    /// How many ghosts there have been.
    pub fn count(&self) -> usize {
        self.moments.iter().map(|moment| moment.len()).sum()
    }

    fn present(&self) -> &[Ghost] {
        &self.moments[self.moments.len() - 1]
    }

    /// Gives one ghost its turn. Returns whether the search goes on.
    pub fn step(&mut self, stakeout: &Stakeout) -> bool {
        let is_late =
            self.now() + self.grain.move_ticks > self.grain.most_ticks;
        if is_late || self.present().is_empty() {
            return false;
        }
        // #region step
        if let Some(&ghost) = self.present().get(self.turn) {
            for keys in 0..KEYS.len() as u8 {
                let parent = self.turn as u32;
                self.send(Ghost { parent, keys, ..ghost }, stakeout);
            }
            self.turn += 1;
        } else if self.winner.is_some() {
            return false;
        } else {
            self.moments.push(self.next.drain(..).collect());
            self.claims.fill(None);
            self.turn = 0;
        }
        // #endregion
        true
    }

    fn send(&mut self, ghost: Ghost, stakeout: &Stakeout) {
        let direction = self.directions[usize::from(ghost.keys)];
        // Most moves end in a cell that is taken, and need not be played.
        let Setup { level, tuning } = &stakeout.setup;
        let length = tuning.player_speed * TICK * self.grain.move_ticks as f32;
        let pos = ghost.pos + direction.normalize_or_zero() * length;
        let could_matter = level.exit.nearest(pos).distance(pos) <= length
            || level.gem.distance(pos) <= length + tuning.gem_reach;
        if !could_matter && !self.has_room_for(Ghost { pos, ..ghost }) {
            return;
        }
        match self.play(ghost, direction, stakeout) {
            Fate::Hidden(ghost) if self.has_room_for(ghost) => self.keep(ghost),
            Fate::Escaped(ghost, ticks)
                if self.winner.is_none_or(|(_, best)| ticks < best) =>
            {
                self.winner = Some((ghost, ticks));
            }
            _ => {}
        }
    }

    // #region play
    /// Holds the keys for one move, by the game's own rules.
    fn play(&self, mut ghost: Ghost, keys: Vec2, stakeout: &Stakeout) -> Fate {
        let Setup { level, tuning } = &stakeout.setup;
        for tick in 0..self.grain.move_ticks {
            let walls = stakeout.level_near(ghost.pos);
            ghost.pos = player::walk(ghost.pos, keys, walls, tuning);
            ghost.is_ready |= player::reaches_gem(ghost.pos, level, tuning);
            match level.exit.contains(ghost.pos) {
                _ if stakeout.is_wedged(ghost.pos) => return Fate::Lost,
                true if ghost.is_ready => {
                    return Fate::Escaped(ghost, tick + 1);
                }
                false if stakeout.is_safe(ghost.pos, self.now() + tick) => {}
                _ => return Fate::Lost,
            }
        }
        Fate::Hidden(ghost)
    }
    // #endregion

    // #region has-room-for
    /// One ghost to a cell, and one with the gem displaces one without.
    fn has_room_for(&self, ghost: Ghost) -> bool {
        self.claims[self.cell(ghost.pos)].is_none_or(|rival| {
            ghost.is_ready && !self.next[rival as usize].is_ready
        })
    }
    // #endregion

    fn keep(&mut self, ghost: Ghost) {
        let cell = self.cell(ghost.pos);
        match self.claims[cell] {
            Some(rival) => self.next[rival as usize] = ghost,
            None => {
                self.claims[cell] = Some(self.next.len() as u32);
                self.next.push(ghost);
            }
        }
    }

    fn cell(&self, pos: Vec2) -> usize {
        let at = pos.clamp(Vec2::ZERO, self.size) / self.grain.cell;
        let columns = (self.size.x / self.grain.cell) as usize + 1;
        at.y as usize * columns + at.x as usize
    }

    /// The winner's keys, traced back through its parents.
    pub fn run(&self) -> Option<Run> {
        let (winner, ticks) = self.winner?;
        Some(self.trace(winner, ticks, self.moments.len()))
    }

    /// The same for the one at some position among [`ghosts`](Self::ghosts).
    pub fn run_of(&self, index: usize) -> Run {
        let earlier = self.moments.len() - 1;
        self.trace(self.present()[index], self.grain.move_ticks, earlier)
    }

    /// For a ghost whose last move took `ticks`, after so many moments.
    fn trace(&self, mut ghost: Ghost, mut ticks: u32, moments: usize) -> Run {
        let mut inputs = Vec::new();
        for moment in self.moments[..moments].iter().rev() {
            inputs.extend((0..ticks).map(|_| input(ghost.keys)));
            ghost = moment[ghost.parent as usize];
            ticks = self.grain.move_ticks;
        }
        inputs.reverse();
        Run(inputs)
    }
}

fn input(keys: u8) -> Input {
    Input::holding(KEYS[usize::from(keys)])
}
