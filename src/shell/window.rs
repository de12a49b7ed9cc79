//! The loop, and the only place where events come in and pictures go out.

use super::{Program, Runner, pad};
use crate::basics::{Event, FIELD, Lang, Phrase, Pointer, say};
use crate::lab::Status;
use crate::ui::text::Typeface;
use crate::ui::{BACKDROP, Frame, Letterbox, prompt};
use macroquad::input::utils as raw_input;
use macroquad::miniquad::{self, EventHandler, KeyMods};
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
        draw_call_vertex_capacity: 2500,
        ..window.into()
    };
    macroquad::Window::from_config(conf, work);
}

/// Plays until `after_frame` says to stop.
pub async fn play<P: Program>(
    mut runner: Runner<P>,
    window: Window,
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
    calm: bool,
    typeface: Typeface,
    subscription: usize,
}

impl Window {
    pub fn new<P: Program>(lang: Lang, calm: bool) -> Self {
        simulate_mouse_with_touch(false);
        // macroquad's `is_key_pressed` and its kin lose the order of events,
        // and all but the last click of a slow frame. A subscriber gets all.
        let subscription = raw_input::register_input_subscriber();
        Self { lang, calm, typeface: Typeface::load(P::NAMES), subscription }
    }

    pub fn read_events<P: Program>(&self, runner: &mut Runner<P>) {
        let size = miniquad::window::screen_size();
        runner.resize(size.into(), screen_dpi_scale());
        let mut inbox = Inbox::default();
        raw_input::repeat_all_miniquad_input(&mut inbox, self.subscription);
        inbox.events.iter().for_each(hold_mouse_in);
        runner.handle_frame(&inbox.events, get_frame_time());
    }

    pub fn draw<P: Program>(&self, runner: &Runner<P>) {
        let layout = runner.layout();
        let (before, blend) = runner.before();
        let look_at = |place: Letterbox| {
            set_camera(&Camera2D {
                target: place.to_picture(layout.window / 2.0),
                zoom: 2.0 * place.scale / layout.window,
                ..Camera2D::default()
            });
            let Self { lang, calm, ref typeface, .. } = *self;
            let letters = runner.letters();
            Frame { lang, calm, blend, scale: place.scale, typeface, letters }
        };

        clear_background(BACKDROP);
        let frame = look_at(layout.field);
        let program = runner.session().program();
        program.draw(before, &frame);
        if runner.is_paused() && !P::PANEL {
            let at = vec2(FIELD.x / 2.0, FIELD.y - 18.0);
            prompt::draw_notice(PAUSED, at, &frame);
        }

        if let Some(warning) = runner.warning() {
            prompt::draw_warning(warning, &frame);
        }

        let whole = look_at(Letterbox { corner: Vec2::ZERO, scale: 1.0 });
        draw_bars(layout.field, layout.window);
        if let Some(buttons) = &layout.pad {
            pad::draw(buttons, runner.held(), &whole);
        }
        if let Some((place, panel)) = &layout.panel {
            let status = Status {
                keys: P::KEYS,
                paused: runner.is_paused(),
                replaying: runner.session().is_replaying(),
                chosen: runner.chosen_knob(),
            };
            let frame = look_at(*place);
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
    let (near, far) = (field.corner, field.to_window(FIELD));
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

/// Collects miniquad's callbacks as [`Event`]s.
#[derive(Default)]
struct Inbox {
    events: Vec<Event>,
    /// A character that is waiting for its key.
    typed: Option<char>,
}

/// A key and its character come as two callbacks, in the system's own order.
const KEY_COMES_FIRST: bool = cfg!(any(windows, target_os = "macos"));

impl EventHandler for Inbox {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, with: KeyMods, _: bool) {
        let event = match self.typed.take() {
            Some(typed) => Event::KeyTypes(key, typed),
            None => Event::KeyDown(key),
        };
        // Ctrl+R and the like belong to the system or the browser.
        if !(with.ctrl || with.logo || with.alt) {
            self.events.push(event);
        }
    }

    fn char_event(&mut self, typed: char, _: KeyMods, _: bool) {
        if !KEY_COMES_FIRST {
            self.typed = Some(typed);
        } else if let Some(last) = self.events.last_mut()
            && let Event::KeyDown(key) = *last
        {
            *last = Event::KeyTypes(key, typed);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.events.push(Event::KeyUp(key));
        // macOS says nothing of the keys that come up while Cmd is held.
        if matches!(key, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.events.push(Event::Blur);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::Move(Pointer::Mouse, vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::Press(Pointer::Mouse, vec2(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::Release(Pointer::Mouse));
        }
    }

    fn touch_event(
        &mut self,
        phase: miniquad::TouchPhase,
        id: u64,
        x: f32,
        y: f32,
    ) {
        let (finger, at) = (Pointer::Finger(id), vec2(x, y));
        self.events.push(match phase.into() {
            TouchPhase::Started => Event::Press(finger, at),
            TouchPhase::Moved | TouchPhase::Stationary => {
                Event::Move(finger, at)
            }
            TouchPhase::Ended | TouchPhase::Cancelled => Event::Release(finger),
        });
    }

    fn window_minimized_event(&mut self) {
        self.events.push(Event::Blur);
    }
}
