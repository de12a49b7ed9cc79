//! One measurement, its baseline, and what it is meant to come to.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result};

use crate::book::facts::FACTS;

const FILE: &str = "appendix_speed.json";

pub struct Figure {
    /// Its fact's. The other two add `-base` and `-ratio`.
    pub name: &'static str,
    pub unit: &'static str,
    pub value: f64,
    pub baseline: f64,
    pub target: Target,
}

/// A bound on the ratio of a value to its baseline.
#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
}

impl Figure {
    pub fn new(
        name: &'static str,
        unit: &'static str,
        [value, baseline]: [f64; 2],
        target: Target,
    ) -> Self {
        Self { name, unit, value, baseline, target }
    }

    fn ratio(&self) -> f64 {
        self.value / self.baseline
    }

    fn facts(&self) -> [(String, String); 3] {
        [("", self.value), ("-base", self.baseline), ("-ratio", self.ratio())]
            .map(|(end, it)| (format!("{}{end}", self.name), rounded(it)))
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (is_met, bound, limit) = match self.target {
            Target::AtMost(limit) => (self.ratio() <= limit, "most", limit),
            Target::AtLeast(limit) => (self.ratio() >= limit, "least", limit),
        };
        let [(name, value), (_, baseline), (_, ratio)] = self.facts();
        let unit = self.unit;
        let verdict = if is_met { "met" } else { "MISSED" };
        write!(
            out,
            "{name:<14} {value:>8} {unit:<7} baseline {baseline:>6} \
             {ratio:>6}×  at {bound} {limit}×: {verdict}"
        )
    }
}

/// Adds them to the file of facts, or replaces them there.
pub fn keep(root: &Path, figures: &[Figure]) -> Result<()> {
    let path = root.join(FACTS).join(FILE);
    let text = fs::read_to_string(&path).unwrap_or_else(|_| "{}".to_owned());
    let mut facts: BTreeMap<String, String> = serde_json::from_str(&text)
        .with_context(|| format!("cannot read `{FACTS}{FILE}`"))?;
    facts.extend(figures.iter().flat_map(Figure::facts));
    Ok(fs::write(path, serde_json::to_string_pretty(&facts)? + "\n")?)
}

/// To three significant figures, or to hundredths if that is coarser.
fn rounded(number: f64) -> String {
    let digits = (number.log10().floor() as i32).max(0) + 1;
    let step = 10_f64.powi(digits - 3);
    let decimals = (3 - digits).max(0) as usize;
    format!("{:.decimals$}", (number / step).round() * step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_says_whether_it_met_its_target() {
        let line =
            |pair, target| Figure::new("x", "ms", pair, target).to_string();
        assert!(
            line([0.9, 0.4], Target::AtMost(2.0))
                .ends_with("2.25×  at most 2×: MISSED")
        );
        assert!(line([0.8, 0.4], Target::AtMost(2.0)).ends_with("met"));
        assert!(
            line([1_234_567.0, 60.0], Target::AtLeast(20e3))
                .contains("20600×  at least 20000×: met")
        );
    }
}
