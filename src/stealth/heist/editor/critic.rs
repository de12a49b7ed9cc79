//! The solver, cut into pieces that fit between two frames.

use super::distances::Distances;
use super::search::{Search, Ways};
use crate::stealth::heist::solver::{Goal, Grain, Run, Stakeout, Watch};
use crate::stealth::heist::{Heist, Plan};
use crate::stealth::{Area, Setup, player};
use macroquad::math::{Vec2, vec2};
use std::rc::Rc;

/// Each look that it takes: the side of a cell, the ticks of a move, and the
/// most ghosts. The first is over in a moment. The last is `stealth solve`'s.
const PASSES: [(f32, u32, usize); 3] =
    [(14.0, 8, 90_000), (10.0, 6, 1_500_000), (4.0, 6, 1_500_000)];

const GOALS: [Goal; 2] = [Goal::Exit, Goal::Gem];
/// The side of a square of floor that is shaded, or not, as a whole.
const SQUARE: f32 = 8.0;
/// No guard turns a whole cone's width in this many ticks.
const GLANCE: usize = 12;

// #region finding
/// What the critic knows about one goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It has not finished its first look.
    Looking,
    /// It has a run of so many ticks, which no guard notices.
    Found(u32),
    /// The walls leave no way, whatever the guards or the player do.
    Impossible,
    /// It has found no run, among those of up to so many ticks.
    NotFound(u32),
    /// Every ghost was noticed within so many ticks.
    AllNoticed(u32),
}
// #endregion

/// A finding, and the run that goes with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// What is known.
    pub finding: Finding,
    /// The best run, or else the one that came nearest.
    pub run: Run,
    /// Where that run is at each tick.
    pub trail: Vec<Vec2>,
    /// The [`Critic::clock`] when it was found.
    pub since: u32,
    /// How far it is from winning.
    left: f32,
}

/// What the critic is busy with.
#[derive(Clone, Debug, PartialEq)]
enum Task {
    Watching,
    Measuring,
    Shading(Vec2),
    /// With its position among all the searches.
    Searching(Box<Search>, usize),
    Done,
}

/// Judges one level.
#[derive(Clone, Debug, PartialEq)]
pub struct Critic {
    /// Its owner's time, with which it stamps each new run.
    pub clock: u32,
    plan: Rc<Plan>,
    task: Task,
    watch: Watch,
    ways: Ways,
    reports: [Report; 2],
    refuges: Vec<Area>,
}

impl Critic {
    /// It knows nothing until it has had time to [`think`](Self::think).
    pub fn new(plan: Rc<Plan>) -> Self {
        let report = |_| Report {
            finding: Finding::Looking,
            run: Run(Vec::new()),
            trail: vec![plan.level.start],
            since: 0,
            left: f32::INFINITY,
        };
        Self {
            clock: 0,
            task: Task::Watching,
            watch: Watch::new(Heist::new(Plan::clone(&plan).into())),
            ways: GOALS.map(|goal| Distances::to(goal, &plan)),
            reports: GOALS.map(report),
            refuges: Vec::new(),
            plan,
        }
    }

    /// Whether this is the level that it judges.
    pub fn is_about(&self, plan: &Plan) -> bool {
        std::ptr::eq(&*self.plan, plan) || *self.plan == *plan
    }

    /// What it knows so far about a goal.
    pub fn report(&self, goal: Goal) -> &Report {
        &self.reports[goal as usize]
    }

    /// The floor on which nobody is ever noticed, in strips.
    pub fn refuges(&self) -> &[Area] {
        &self.refuges
    }

    /// Where the guards are, for as long as it has watched them.
    pub fn stakeout(&self) -> &Stakeout {
        &self.watch.stakeout
    }

    /// Whether its reports are final.
    pub fn is_done(&self) -> bool {
        self.task == Task::Done
    }

    // #region think
    /// Does a small piece of the work. Returns whether any is left.
    pub fn think(&mut self) -> bool {
        self.task = match std::mem::replace(&mut self.task, Task::Done) {
            Task::Watching => self.watch_guards(),
            Task::Measuring => self.measure(),
            Task::Shading(from) => self.shade(from),
            Task::Searching(search, number) => self.search(search, number),
            Task::Done => Task::Done,
        };
        !self.is_done()
    }
    // #endregion

    fn watch_guards(&mut self) -> Task {
        for _ in 0..20 {
            if self.stakeout().ticks() == Grain::default().most_ticks {
                return Task::Measuring;
            }
            self.watch.step();
        }
        Task::Watching
    }

    fn measure(&mut self) -> Task {
        if self.ways.iter_mut().any(Distances::step) {
            return Task::Measuring;
        }
        let start = self.plan.level.start;
        let [exit, gem] = self.ways.each_ref().map(|it| it.from(start));
        for (report, way) in self.reports.iter_mut().zip([exit, exit.and(gem)])
        {
            if way.is_none() {
                report.finding = Finding::Impossible;
            }
        }
        Task::Shading(self.plan.floor().min)
    }

    /// Looks at a few squares of one row.
    fn shade(&mut self, mut min: Vec2) -> Task {
        let floor = self.plan.floor();
        for _ in 0..20 {
            let max = (min + SQUARE).min(floor.max);
            if self.is_refuge(min.midpoint(max)) {
                match self.refuges.last_mut() {
                    Some(last) if last.max == vec2(min.x, max.y) => {
                        last.max = max
                    }
                    _ => self.refuges.push(Area { min, max }),
                }
            }
            if max == floor.max {
                return self.begin(0);
            }
            let is_row_done = max.x == floor.max.x;
            min = if is_row_done {
                vec2(floor.min.x, max.y)
            } else {
                vec2(max.x, min.y)
            };
        }
        Task::Shading(min)
    }

    fn is_refuge(&self, at: Vec2) -> bool {
        let stakeout = self.stakeout();
        let mut ticks = (0..stakeout.ticks()).step_by(GLANCE);
        !self.plan.level.is_solid(at)
            && ticks.all(|it| stakeout.is_safe(at, it))
    }

    /// Starts the next search that could tell anything new, from some number on.
    fn begin(&self, first: usize) -> Task {
        for number in first..PASSES.len() * GOALS.len() {
            let pass = number / GOALS.len();
            let (cell, move_ticks, most_ghosts) = PASSES[pass];
            let goal = GOALS[number % GOALS.len()];
            let most_ticks = match self.report(goal).finding {
                Finding::Impossible if pass > 0 => continue,
                Finding::Found(_) if pass + 1 < PASSES.len() => continue,
                Finding::Found(ticks) => ticks + move_ticks,
                _ => Grain::default().most_ticks,
            };
            let grain = Grain { cell, move_ticks, most_ticks };
            let search = Search::new(self.stakeout(), goal, grain, most_ghosts);
            return Task::Searching(Box::new(search), number);
        }
        Task::Done
    }

    fn search(&mut self, mut search: Box<Search>, number: usize) -> Task {
        if search.step(self.stakeout(), &self.ways) {
            return Task::Searching(search, number);
        }
        let Search { goal, flood, nearest, .. } = *search;
        if let Some(run) = flood.run() {
            self.found(Goal::Exit, &run);
            self.found(goal, &run);
            return self.begin(number + 1);
        }
        let report = &mut self.reports[goal as usize];
        report.finding = match report.finding {
            Finding::Found(_) | Finding::Impossible => report.finding,
            Finding::NotFound(ticks) => {
                Finding::NotFound(ticks.max(flood.now()))
            }
            _ if flood.ghosts().count() == 0 => {
                Finding::AllNoticed(flood.now())
            }
            _ => Finding::NotFound(flood.now()),
        };
        if let Some((run, left)) = nearest
            && left < report.left - 20.0
        {
            self.show(goal, run, left);
        }
        self.begin(number + 1)
    }

    fn found(&mut self, goal: Goal, run: &Run) {
        let ticks = run.0.len() as u32;
        let report = &mut self.reports[goal as usize];
        if !matches!(report.finding, Finding::Found(best) if best <= ticks) {
            report.finding = Finding::Found(ticks);
            self.show(goal, run.clone(), 0.0);
        }
    }

    fn show(&mut self, goal: Goal, run: Run, left: f32) {
        let Setup { level, tuning } = &self.watch.stakeout.setup;
        let mut pos = level.start;
        let mut trail = vec![pos];
        for input in &run.0 {
            pos = player::walk(pos, input.direction(), level, tuning);
            trail.push(pos);
        }
        let report = &mut self.reports[goal as usize];
        let since = self.clock;
        *report = Report { run, trail, since, left, ..*report };
    }
}
