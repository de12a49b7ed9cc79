//! Joins the paths of one pen, wherever that leaves the picture as it was. A
//! browser's work goes by the number of elements, far more than by their size.

use crate::Pen;
use crate::element::{Element, Form};
use macroquad::math::Rect;
use serde::{Serialize, Serializer};

/// Elements as a page takes them, which can then change their forms in place.
#[derive(Default, Serialize)]
struct Picture {
    /// The markup of an empty element, once for each pen.
    blanks: Vec<String>,
    /// The place of its blank, and its form.
    shapes: Vec<(usize, Form)>,
}

struct Batch {
    form: Form,
    pen: Pen,
    rooms: Vec<Rect>,
}

impl Batch {
    fn of(element: &Element) -> Self {
        let Element { pen, form, room } = element.clone();
        Self { form, pen, rooms: vec![room] }
    }

    fn is_path(&self) -> bool {
        matches!(self.form, Form::Path { .. })
    }

    fn blank(&self) -> String {
        let form = if self.is_path() {
            Form::Path { d: String::new() }
        } else {
            Form::Text { x: "0".into(), y: "0".into(), words: String::new() }
        };
        form.markup(self.pen)
    }

    fn overlaps(&self, room: Rect) -> bool {
        self.rooms.iter().any(|it| {
            it.x < room.right()
                && room.x < it.right()
                && it.y < room.bottom()
                && room.y < it.bottom()
        })
    }
}

fn batches(elements: &[Element]) -> Vec<Batch> {
    let mut batches = Vec::new();
    for element in elements {
        if !join(element, &mut batches) {
            batches.push(Batch::of(element));
        }
    }
    batches
}

/// Sinks a path past whatever it does not touch, to a batch with its pen.
fn join(element: &Element, batches: &mut [Batch]) -> bool {
    let Form::Path { d: outline } = &element.form else { return false };
    for batch in batches.iter_mut().rev() {
        let is_alike = batch.is_path() && batch.pen == element.pen;
        // Lines may cross. Two insides would leave a hole, or fail to darken.
        let may_overlap = is_alike && element.pen.fill == 0.0;
        if !may_overlap && batch.overlaps(element.room) {
            return false;
        }
        if is_alike && let Form::Path { d } = &mut batch.form {
            *d += outline;
            batch.rooms.push(element.room);
            return true;
        }
    }
    false
}

pub(crate) fn serialize<S: Serializer>(
    elements: &[Element],
    out: S,
) -> Result<S::Ok, S::Error> {
    let mut picture = Picture::default();
    let mut kinds = Vec::new();
    for batch in batches(elements) {
        let kind = (batch.pen, batch.is_path());
        let known = kinds.iter().position(|it| *it == kind);
        let place = known.unwrap_or(kinds.len());
        if known.is_none() {
            kinds.push(kind);
            picture.blanks.push(batch.blank());
        }
        picture.shapes.push((place, batch.form));
    }
    picture.serialize(out)
}

#[cfg(test)]
mod tests {
    use super::batches;
    use crate::*;
    use games_inside_out::shell::Lang;

    /// How many shapes went into each element.
    fn sizes(drawing: Drawing) -> Vec<usize> {
        let figure = Figure::drawn(drawing, Lang::En, Vec::new());
        batches(&figure.shapes).iter().map(|it| it.rooms.len()).collect()
    }

    fn disc(figure: &mut Figure, x: f32, pen: Pen) {
        figure.circle(vec2(x, 50.0), 10.0, pen);
    }

    #[test]
    fn shapes_that_lie_apart_are_joined_by_their_pens() {
        let row = |it: &mut Figure| {
            for x in [20.0, 80.0, 140.0] {
                disc(it, x, RED.tinted());
                disc(it, x + 30.0, BLUE.solid());
            }
        };
        assert_eq!(sizes(row), [3, 3]);
    }

    #[test]
    fn lines_may_cross_and_insides_may_not() {
        assert_eq!(sizes(|it| it.cross(vec2(50.0, 50.0), RED)), [2]);
        let washes = |it: &mut Figure| {
            disc(it, 20.0, RED.wash(0.5));
            disc(it, 30.0, RED.wash(0.5));
        };
        assert_eq!(sizes(washes), [1, 1]);
    }

    #[test]
    fn nothing_sinks_below_what_it_covers() {
        let over_a_shape = |it: &mut Figure| {
            disc(it, 20.0, RED);
            disc(it, 100.0, BLUE.solid());
            disc(it, 110.0, RED);
        };
        assert_eq!(sizes(over_a_shape), [1, 1, 1]);
        let over_a_word = |it: &mut Figure| {
            disc(it, 20.0, RED);
            it.text(vec2(100.0, 50.0), "word", RED);
            disc(it, 110.0, RED);
        };
        assert_eq!(sizes(over_a_word), [1, 1, 1]);
    }
}
