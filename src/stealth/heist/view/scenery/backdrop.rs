//! All that never moves, painted once into a texture. It is painted again when a
//! lamp goes out or is lit, or the window grows.

use super::darkness::Darkness;
use super::{floors, furniture, walls};
use crate::stealth::heist::{Heist, Job, Lamp};
use crate::ui::Frame;
use crate::ui::brush::Brush;
use macroquad::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

/// Every graphics card takes a texture of this side.
const LARGEST: f32 = 4096.0;

struct Backdrop {
    job: Rc<Job>,
    lamps: Vec<Lamp>,
    picture: RenderTarget,
}

pub fn draw(heist: &Heist, frame: &Frame) {
    let size = heist.job.plan.size;
    let pixels = (size * sharpness(size, frame)).floor();
    let kept = frame.loaded(|| RefCell::new(None::<Backdrop>));
    let mut kept = kept.borrow_mut();
    kept.take_if(|it| {
        !Rc::ptr_eq(&it.job, &heist.job)
            || it.lamps != heist.lighting.lamps
            || it.picture.texture.size() != pixels
    });
    let backdrop = kept.get_or_insert_with(|| paint(heist, pixels, frame));
    frame.loaded(Darkness::load).copy(&backdrop.picture.texture, size);
}

/// A texture has no smoothing of its own, so in a small window it is painted
/// larger than it is shown.
fn sharpness(size: Vec2, frame: &Frame) -> f32 {
    let shown = frame.sharpness();
    let wanted = (2.0 * shown).min(3.0).max(shown);
    wanted.ceil().min(LARGEST / size.x)
}

fn paint(heist: &Heist, pixels: Vec2, frame: &Frame) -> Backdrop {
    let plan = &heist.job.plan;
    let picture = render_target(pixels.x as u32, pixels.y as u32);
    let lightmap = render_target(pixels.x as u32, pixels.y as u32);
    let onto = |target: &RenderTarget| Camera2D {
        target: plan.size / 2.0,
        zoom: 2.0 / plan.size,
        render_target: Some(target.clone()),
        ..Camera2D::default()
    };
    let darkness = frame.loaded(Darkness::load);
    frame.with_camera(&onto(&lightmap), |_| Darkness::draw_light(heist));
    frame.with_camera(&onto(&picture), |_| {
        floors::draw(plan, &mut Brush::default());
        darkness.fall(&lightmap.texture, plan.size);
        // No lamp shines inside a solid, and yet it has to be seen.
        let mut brush = Brush::default();
        furniture::draw_exit(&plan.level.exit, &mut brush);
        walls::draw(plan, &mut brush);
        furniture::draw(heist, &mut brush);
    });
    let lamps = heist.lighting.lamps.clone();
    Backdrop { job: Rc::clone(&heist.job), lamps, picture }
}
