//! What running a command costs.

use std::ffi::OsString;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use wait4::Wait4;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Usage {
    pub seconds: f64,
    /// The most that it held at once.
    pub megabytes: f64,
}

/// Runs it to its end, which must be a success.
pub fn once(command: &mut Command) -> Result<Usage> {
    let start = Instant::now();
    let child = command.stdout(Stdio::null()).spawn();
    let used =
        child.with_context(|| format!("cannot start {command:?}"))?.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(used.status.success(), "{command:?} failed");
    Ok(Usage { seconds, megabytes: used.rusage.maxrss as f64 / 1e6 })
}

/// The same, where memory counts. Linux starts a child's peak at its parent's,
/// so a new and small xtask does the running, through [`print()`].
pub fn weighed(command: &Command) -> Result<Usage> {
    let mut small = Command::new(std::env::current_exe()?);
    small.arg("usage").arg("--").arg(command.get_program());
    let output =
        small.args(command.get_args()).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(serde_json::from_slice(&output.stdout)?)
}

pub fn print(program: &OsString, arguments: &[OsString]) -> Result<()> {
    let usage = once(Command::new(program).args(arguments))?;
    println!("{}", serde_json::to_string(&usage)?);
    Ok(())
}

/// The middle one, by time, of several tries.
pub fn median(
    tries: usize,
    mut attempt: impl FnMut() -> Result<Usage>,
) -> Result<Usage> {
    Ok(middle((0..tries).map(|_| attempt()).collect::<Result<_>>()?))
}

/// The same, of tries that have been made.
pub fn middle(mut all: Vec<Usage>) -> Usage {
    all.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    all[all.len() / 2]
}
