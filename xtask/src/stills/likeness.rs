//! Whether two pictures show the same thing.
//!
//! Renderers round colours and smooth edges differently, so single pixels prove
//! nothing. A changed digit is a few pixels in half a million, so the mean of
//! the whole picture proves nothing either. What is compared is the mean colour
//! of every small square.

use anyhow::{Result, bail, ensure};

use super::picture::Picture;

struct Tolerance {
    /// The side of a square, in pixels.
    side: usize,
    /// How far the mean of a channel may move in it, out of 255.
    levels: usize,
}

const TOLERANCES: [Tolerance; 2] = [
    // A stroke of a letter exceeds this; one pixel, even black for white, cannot.
    Tolerance { side: 3, levels: 32 },
    // A slight change of colour over an area.
    Tolerance { side: 16, levels: 10 },
];

/// Fails, saying where, if they differ by more than renderers do.
pub fn compare(still: &Picture, fresh: &Picture) -> Result<()> {
    ensure!(
        (still.width, still.height) == (fresh.width, fresh.height),
        "it is {} × {}, and the window is {} × {}",
        still.width,
        still.height,
        fresh.width,
        fresh.height
    );
    for Tolerance { side, levels } in TOLERANCES {
        if let Some((x, y)) = first_excess(still, fresh, side, levels) {
            bail!("it differs near x = {x}, y = {y}");
        }
    }
    Ok(())
}

/// Whether a copy with fewer colours leaves half the tolerance for renderers.
pub fn is_faithful(copy: &Picture, original: &Picture) -> bool {
    TOLERANCES.iter().all(|it| {
        first_excess(copy, original, it.side, it.levels / 2).is_none()
    })
}

/// The middle of the first square whose mean differs by more than `levels`.
fn first_excess(
    a: &Picture,
    b: &Picture,
    side: usize,
    levels: usize,
) -> Option<(usize, usize)> {
    let limit = (levels * side * side) as i32;
    (0..3).find_map(|channel| {
        let difference = |at: usize| {
            i32::from(a.pixels[at][channel]) - i32::from(b.pixels[at][channel])
        };
        // The square slides: each sum gains what enters and loses what leaves.
        let mut columns = vec![0; a.width];
        for y in 0..a.height {
            let mut square = 0;
            for x in 0..a.width {
                columns[x] += difference(y * a.width + x);
                if y >= side {
                    columns[x] -= difference((y - side) * a.width + x);
                }
                square += columns[x];
                if x >= side {
                    square -= columns[x - side];
                }
                if square.abs() > limit {
                    return Some((
                        x.saturating_sub(side / 2),
                        y.saturating_sub(side / 2),
                    ));
                }
            }
        }
        None
    })
}
