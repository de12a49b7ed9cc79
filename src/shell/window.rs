//! The loop, and the only place where events come in and pictures go out.

use super::gamepad::Gamepads;
use super::inbox::Inbox;
use super::{Program, Runner, menu, pad};
use crate::basics::{Event, FIELD, Lang, Phrase, Pointer, say};
use crate::lab::Status;
use crate::ui::assets::Assets;
use crate::ui::lens::Lens;
use crate::ui::text::Typeface;
use crate::ui::{BACKDROP, Frame, Letterbox, prompt};
use macroquad::input::utils as raw_input;
use macroquad::miniquad;
use macroquad::prelude::*;
use std::ops::ControlFlow;
use std::pin::Pin;

const PAUSED: Phrase = say(
    "Paused. Press P or tap to go on.",
    "En pausa. Pulsa P o toca para seguir.",
);

/// Opens a window, `size` pixels large, and runs `work` in it. Were that
/// not boxed, each program would compile all of miniquad's start-up again.
pub fn open(title: &str, size: Vec2, work: Pin<Box<dyn Future<Output = ()>>>) {
    let window = Conf {
        window_title: title.to_owned(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    };
    let conf = macroquad::conf::Conf {
        // Every draw call gets a buffer this large, which slows the start.
        draw_call_vertex_capacity: 5000,
        draw_call_index_capacity: 20_000,
        ..window.into()
    };
    macroquad::Window::from_config(conf, work);
}

/// Plays until `after_frame` says to stop.
pub async fn play<P: Program>(
    mut runner: Runner<P>,
    mut window: Window,
    mut after_frame: impl FnMut(&mut Runner<P>) -> ControlFlow<()>,
) {
    // #region loop
    loop {
        window.read_events(&mut runner);
        runner.advance(get_frame_time());
        window.draw(&runner);
        if after_frame(&mut runner).is_break() {
            break;
        }
        next_frame().await;
    }
    // #endregion
}

pub struct Window {
    lang: Lang,
    typeface: Typeface,
    assets: Assets,
    gamepads: Gamepads,
    subscription: usize,
}

impl Window {
    pub fn new<P: Program>(lang: Lang) -> Self {
        simulate_mouse_with_touch(false);
        // macroquad's `is_key_pressed` and its kin lose the order of events,
        // and all but the last click of a slow frame. A subscriber gets all.
        let subscription = raw_input::register_input_subscriber();
        Self {
            lang,
            typeface: Typeface::load(P::NAMES),
            assets: Assets::default(),
            gamepads: Gamepads::new(Default::default()),
            subscription,
        }
    }

    pub fn read_events<P: Program>(&mut self, runner: &mut Runner<P>) {
        let size = miniquad::window::screen_size();
        runner.resize(size.into(), screen_dpi_scale());
        let mut inbox = Inbox::default();
        raw_input::repeat_all_miniquad_input(&mut inbox, self.subscription);
        for event in &inbox.events {
            hold_mouse_in(event);
        }
        inbox.events.extend(self.gamepads.events());
        runner.handle_frame(&inbox.events, get_frame_time());
    }

    pub fn draw<P: Program>(&self, runner: &Runner<P>) {
        let layout = runner.layout();
        let (before, blend) = runner.before();
        let field = Lens::on(layout.field, layout.window);
        let frame = Frame {
            lang: self.lang,
            calm: runner.menu.is_calm(),
            hands: runner.hands,
            blend,
            lens: &field,
            assets: &self.assets,
            typeface: &self.typeface,
            letters: runner.letters(),
        };

        clear_background(BACKDROP);
        field.fit();
        let program = runner.session().program();
        program.draw(before, &frame);
        // The program may have left a material or a camera of its own in use.
        gl_use_default_material();
        if P::MENU {
            field.fit();
            if let Some(at) = program.menu_button() {
                menu::draw_button(at, &runner.menu, P::PANEL);
            }
        }
        if P::MENU && runner.menu.is_open {
            menu::draw(&runner.menu, &frame);
        } else if runner.is_paused() && !P::PANEL {
            field.fit();
            let at = vec2(FIELD.x / 2.0, FIELD.y - 18.0);
            prompt::draw_notice(PAUSED, at, &frame);
        }
        if let Some(warning) = runner.warning() {
            field.fit();
            prompt::draw_warning(warning, &frame);
        }

        let whole = Letterbox { corner: Vec2::ZERO, scale: 1.0 };
        let lens = &Lens::on(whole, layout.window);
        // Each change of camera costs a pass of the graphics card.
        if layout.field.corner != Vec2::ZERO
            || layout.field.to_window(FIELD) != layout.window
        {
            lens.fit();
            draw_bars(layout.field, layout.window);
        }
        if let Some(buttons) = &layout.pad {
            let frame = Frame { lens, ..frame };
            let held = runner.held();
            for &(button, rect) in buttons {
                if program.listens_to(button) {
                    pad::draw(button, rect, held, P::BINDINGS, &frame);
                }
            }
        }
        if let Some((place, panel)) = &layout.panel {
            let status = Status {
                keys: P::KEYS,
                paused: runner.is_paused(),
                replaying: runner.session().is_replaying(),
                chosen: runner.chosen_knob(),
            };
            let lens = &Lens::on(*place, layout.window);
            lens.fit();
            let frame = Frame { lens, ..frame };
            frame.with_text_on_top(|| {
                panel.draw(&program.clone().knobs(), &status, &frame);
            });
        }
    }
}

/// Windows says nothing of a button that comes up outside the window, so there
/// the mouse is kept inside for as long as its button is down.
fn hold_mouse_in(event: &Event) {
    let is_held = match event {
        Event::Press(Pointer::Mouse, _) => true,
        Event::Release(Pointer::Mouse) | Event::Blur => false,
        _ => return,
    };
    if cfg!(windows) {
        miniquad::window::set_cursor_grab(is_held);
    }
}

/// Paints over whatever a program has drawn outside its field.
fn draw_bars(field: Letterbox, window: Vec2) {
    let near = field.corner;
    let far = field.to_window(FIELD);
    let bars = [
        (Vec2::ZERO, vec2(window.x, near.y)),
        (Vec2::ZERO, vec2(near.x, window.y)),
        (vec2(0.0, far.y), window),
        (vec2(far.x, 0.0), window),
    ];
    for (from, to) in bars {
        let size = to - from;
        if size.min_element() > 0.0 {
            draw_rectangle(from.x, from.y, size.x, size.y, BACKDROP);
        }
    }
}
