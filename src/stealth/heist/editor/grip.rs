//! What a press takes hold of, and the edit that dragging it comes to.

use super::part::{legs, rim_of};
use super::snap::Magnets;
use super::{Block, Edit, Part};
use crate::stealth::Area;
use crate::stealth::heist::limits::REACHES;
use crate::stealth::heist::{Plan, path};
use macroquad::math::{Vec2, vec2};

/// The least width of what is drawn, so that a plain stroke makes a wall.
const THICKNESS: f32 = 14.0;
/// The least width that a corner can be dragged to.
const THINNEST: f32 = 4.0;
const USUAL_REACH: f32 = 120.0;

/// What a press on the floor does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    /// It makes nothing, and moves anything.
    Move,
    /// It draws a wall, a crate or a rug.
    Block(Block),
    /// It places a guard, or gives the selected one another waypoint.
    Guard,
    /// It places a lamp.
    Lamp,
}

/// What the pointer has hold of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Whole(Part),
    /// A rectangle's corner, and the one across from it, which stays.
    Corner(Part, Vec2, Vec2),
    /// The edge of a lamp's light.
    Rim(usize),
    /// A waypoint that is not there yet: whose, and at which position.
    NewStop(usize, usize),
    NewBlock(Block),
    NewGuard,
    NewLamp,
}

impl Grip {
    pub fn at(
        at: Vec2,
        reach: f32,
        tool: Tool,
        selected: Option<Part>,
        plan: &Plan,
    ) -> Option<Self> {
        let is_drawing_walls = tool == Tool::Block(Block::Wall);
        // The next wall often starts at the corner of the last.
        let handle = selected
            .filter(|part| !is_drawing_walls || part.area(plan).is_none())
            .and_then(|part| Self::handle(part, at, reach, plan));
        let picked = Part::pick(at, reach, plan)
            .filter(|&part| moves(tool, part, at, plan))
            .map(Self::Whole);
        let guard = selected.and_then(Part::guard);
        let new = match (tool, guard) {
            (Tool::Move, _) => None,
            (Tool::Block(block), _) => Some(Self::NewBlock(block)),
            (Tool::Lamp, _) => Some(Self::NewLamp),
            (Tool::Guard, None) => Some(Self::NewGuard),
            (Tool::Guard, Some(guard)) => {
                Some(Self::NewStop(guard, plan.level.routes[guard].len()))
            }
        };
        handle.or(picked).or(new)
    }

    /// A handle of the selected part. It must be nearer than the part itself, or
    /// a small one could never be moved.
    fn handle(part: Part, at: Vec2, reach: f32, plan: &Plan) -> Option<Self> {
        let mut handles = Vec::new();
        if let Some(area) = part.area(plan) {
            for corner in path::corners(&area) {
                let across =
                    Vec2::select(corner.cmpeq(area.min), area.max, area.min);
                handles.push((corner, Self::Corner(part, corner, across)));
            }
        }
        if let Part::Lamp(lamp) = part {
            handles.push((rim_of(lamp, plan), Self::Rim(lamp)));
        }
        if let Some(guard) = part.guard() {
            let route = &plan.level.routes[guard];
            for (stop, middle) in legs(route) {
                handles.push((middle, Self::NewStop(guard, stop)));
            }
            for (stop, &place) in route.iter().enumerate() {
                handles.push((place, Self::Whole(Part::Stop(guard, stop))));
            }
        }
        handles.push((part.place(plan), Self::Whole(part)));
        let distance = |(place, _): &(Vec2, Self)| place.distance(at);
        let near = handles.into_iter().filter(|it| distance(it) <= reach);
        let nearest = near.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map(|(_, grip)| grip)
    }

    /// What taking it selects.
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Whole(part) | Self::Corner(part, ..) => Some(part),
            Self::Rim(lamp) => Some(Part::Lamp(lamp)),
            Self::NewStop(guard, _) => Some(Part::Stop(guard, 0)),
            Self::NewBlock(_) | Self::NewGuard | Self::NewLamp => None,
        }
    }
}

/// Whether a tool moves a part that it lands on, and makes nothing there.
fn moves(tool: Tool, part: Part, at: Vec2, plan: &Plan) -> bool {
    let is_on_it = part.area(plan).is_none_or(|area| area.contains(at));
    match (tool, part) {
        (Tool::Move, _) => true,
        (Tool::Block(Block::Wall), Part::Block(..)) => false,
        (Tool::Block(tool), Part::Block(block, _)) => tool == block && is_on_it,
        (_, Part::Block(..)) => false,
        _ => is_on_it,
    }
}

/// A pointer that is down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    grip: Grip,
    from: Vec2,
    /// No finger is still, so until it has gone this far it is only tapping.
    slack: f32,
    has_moved: bool,
}

impl Drag {
    pub fn new(grip: Grip, from: Vec2, reach: f32) -> Self {
        Self { grip, from, slack: reach / 3.0, has_moved: false }
    }

    /// What it would do to a level, if the pointer came up at a place.
    pub fn edit(&mut self, to: Vec2, snaps: bool, plan: &Plan) -> Option<Edit> {
        let slack = if snaps { self.slack } else { 0.0 };
        self.has_moved |= self.from.distance(to) > slack;
        let to = if self.has_moved { to } else { self.from };
        let shift = to - self.from;
        let grid = Magnets::of([].iter(), snaps);
        let point = |at| plan.floor().nearest(grid.point(at));
        let edges = Magnets::of(plan.level.solids(), snaps);
        let corner = |at| plan.floor().nearest(edges.point(at));
        let reach_from = |lamp: Vec2| {
            let reach = grid.point(Vec2::X * lamp.distance(to)).x;
            reach.clamp(*REACHES.start(), *REACHES.end())
        };
        Some(match self.grip {
            Grip::Whole(_) | Grip::Corner(..) | Grip::Rim(_)
                if !self.has_moved =>
            {
                return None;
            }
            Grip::Whole(part @ Part::Look(..)) => Edit::Move(part, to),
            Grip::Whole(part) => match part.area(plan) {
                Some(area) => {
                    Edit::Reshape(part, shifted(area, shift, snaps, plan))
                }
                None => Edit::Move(part, point(part.place(plan) + shift)),
            },
            Grip::Corner(part, held, across) => {
                let area = between(across, corner(held + shift), THINNEST);
                Edit::Reshape(part, kept_in(area, plan))
            }
            Grip::Rim(lamp) => {
                Edit::Reach(lamp, reach_from(plan.lighting.lamps[lamp].at))
            }
            Grip::NewStop(guard, stop) => Edit::AddStop(guard, stop, point(to)),
            Grip::NewBlock(block) if self.has_moved => {
                let area = between(corner(self.from), corner(to), THICKNESS);
                Edit::AddBlock(block, kept_in(area, plan))
            }
            Grip::NewBlock(block) => {
                let size = usual_size(block);
                let min = edges.place(to - size / 2.0, size);
                let area = Area { min, max: min + size };
                Edit::AddBlock(block, kept_in(area, plan))
            }
            Grip::NewGuard => {
                let mut route = vec![point(self.from), point(to)];
                route.dedup();
                Edit::AddGuard(route)
            }
            Grip::NewLamp if self.has_moved => {
                Edit::AddLamp(point(self.from), reach_from(self.from))
            }
            Grip::NewLamp => Edit::AddLamp(point(to), USUAL_REACH),
        })
    }
}

/// Of what a tap makes.
fn usual_size(block: Block) -> Vec2 {
    match block {
        Block::Wall => vec2(THICKNESS, 80.0),
        Block::Crate => vec2(30.0, 30.0),
        Block::Rug => vec2(100.0, 60.0),
    }
}

/// The rectangle with two corners, made wider if it would be too thin.
fn between(one: Vec2, other: Vec2, least: f32) -> Area {
    let min = one.min(other);
    let size = (one - other).abs().max(Vec2::splat(least));
    Area { min, max: min + size }
}

fn shifted(area: Area, shift: Vec2, snaps: bool, plan: &Plan) -> Area {
    let size = area.max - area.min;
    let others = plan.level.solids().filter(|&&solid| solid != area);
    let min = Magnets::of(others, snaps).place(area.min + shift, size);
    kept_in(Area { min, max: min + size }, plan)
}

/// The same rectangle, moved back onto the floor.
fn kept_in(area: Area, plan: &Plan) -> Area {
    let floor = plan.floor();
    let size = (area.max - area.min).round().max(Vec2::ONE).min(plan.size);
    let min = area.min.min(floor.max - size).max(floor.min).round();
    Area { min, max: min + size }
}
