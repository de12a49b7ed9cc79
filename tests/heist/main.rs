//! The heist's files and screens: levels, the full game, and its winning runs.

mod crowd;
mod drafts;
mod editor;
mod files;
mod links;
mod maker;
mod marks;
mod rerecord;
mod saving;
mod screens;
mod soundtrack;
mod wins;
