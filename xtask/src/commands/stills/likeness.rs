//! Whether two pictures show the same thing.
//!
//! Renderers round colours and smooth edges differently, so single pixels prove
//! nothing. A changed digit is a few pixels in half a million, so the mean of
//! the whole picture proves nothing either. What is compared is the mean colour
//! of every small square.

use anyhow::{Result, bail, ensure};

use super::picture::Picture;

#[derive(Clone, Copy)]
struct Tolerance {
    /// The side of a square, in pixels.
    side: usize,
    /// How far the mean of a channel may move in it, out of 255.
    levels: f32,
}

/// A stroke of a letter exceeds this. One pixel, even black for white, cannot.
const DETAIL: Tolerance = Tolerance { side: 3, levels: 32.0 };

/// A slight change of colour over an area exceeds this.
const TINT: Tolerance = Tolerance { side: 32, levels: 10.0 };

/// On an edge that both pictures have, a detail may differ by this share of the
/// contrast. Drawing without multisampling moves it by a little less; changing
/// a 5 into a 6 on a knob, by over half.
const EDGE_SHARE: f32 = 1.0 / 3.0;

/// A square whose mean differs, in one channel.
struct Excess {
    /// Its middle.
    x: usize,
    y: usize,
    channel: usize,
    levels: f32,
}

/// Fails, saying where, if they differ by more than renderers do.
pub fn compare(still: &Picture, fresh: &Picture) -> Result<()> {
    let size = |it: &Picture| format!("{} × {}", it.width, it.height);
    let old = size(still);
    let new = size(fresh);
    ensure!(old == new, "it is {old}, and the window is {new}");

    let is_no_edge = |it: &Excess| {
        let contrast = contrast(still, it).min(contrast(fresh, it));
        it.levels > EDGE_SHARE * f32::from(contrast)
    };
    let change = find(still, fresh, DETAIL, is_no_edge)
        .or_else(|| find(still, fresh, TINT, |_| true));
    if let Some(Excess { x, y, .. }) = change {
        bail!("it differs near x = {x}, y = {y}");
    }
    Ok(())
}

/// Whether a copy with fewer colours leaves half the tolerance for renderers.
pub fn is_faithful(copy: &Picture, original: &Picture) -> bool {
    [DETAIL, TINT].into_iter().all(|tolerance| {
        let half = Tolerance { levels: tolerance.levels / 2.0, ..tolerance };
        find(copy, original, half, |_| true).is_none()
    })
}

/// The range of a channel in a detail's square and the pixels around it.
fn contrast(picture: &Picture, at: &Excess) -> u8 {
    let reach = DETAIL.side / 2 + 1;
    let around = |middle: usize, end: usize| {
        middle.saturating_sub(reach)..end.min(middle + reach + 1)
    };
    let mut darkest = u8::MAX;
    let mut lightest = u8::MIN;
    for y in around(at.y, picture.height) {
        for x in around(at.x, picture.width) {
            let level = picture.pixels[y * picture.width + x][at.channel];
            darkest = darkest.min(level);
            lightest = lightest.max(level);
        }
    }
    lightest - darkest
}

/// The first square that exceeds the tolerance and `counts`.
fn find(
    a: &Picture,
    b: &Picture,
    Tolerance { side, levels: allowed }: Tolerance,
    counts: impl Fn(&Excess) -> bool,
) -> Option<Excess> {
    (0..3).find_map(|channel| {
        let difference = |x: usize, y: usize| {
            let at = y * a.width + x;
            i32::from(a.pixels[at][channel]) - i32::from(b.pixels[at][channel])
        };
        // The square slides: each sum gains what enters and loses what leaves.
        let mut columns = vec![0; a.width];
        for y in 0..a.height {
            let mut square = 0;
            for x in 0..a.width {
                columns[x] += difference(x, y);
                if y >= side {
                    columns[x] -= difference(x, y - side);
                }
                square += columns[x];
                if x >= side {
                    square -= columns[x - side];
                }
                let levels = square.abs() as f32 / (side * side) as f32;
                if levels > allowed {
                    let [x, y] = [x, y].map(|it| it.saturating_sub(side / 2));
                    let excess = Excess { x, y, channel, levels };
                    if counts(&excess) {
                        return Some(excess);
                    }
                }
            }
        }
        None
    })
}
