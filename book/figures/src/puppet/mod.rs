//! Runs a program in plain macroquad with no window, a frame at a time.
//!
//! [`puppet!`](crate::puppet!) includes the program's source, and puts the
//! functions of [`stand_ins`] in the place of macroquad's. So its own `main` reads
//! a clock and keys that we set, and what it draws comes back as data.

pub mod stand_ins;

use macroquad::color::Color;
use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2};
use macroquad::rand::RandGenerator;
use std::cell::RefCell;
use std::pin::Pin;
use std::task::{Context, Waker};

/// Includes a program, and gives it a function `start(now)` that makes its
/// [`Puppet`].
#[macro_export]
macro_rules! puppet {
    ($path:literal) => {
        include!($path);

        // A name that is imported by itself hides the one from the prelude.
        #[allow(unused_imports, reason = "no program needs them all")]
        use $crate::puppet::stand_ins::{
            clear_background, draw_circle, draw_poly, draw_rectangle_lines,
            draw_text, get_fps, get_frame_time, get_time, is_key_down,
            is_key_pressed, miniquad, next_frame, rand,
        };

        /// The program, started at some second of the calendar.
        pub fn start(now: u64) -> $crate::puppet::Puppet {
            $crate::puppet::Puppet::new(Box::pin(amain()), now)
        }
    };
}

/// One call that draws.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is the arguments of macroquad's function")]
pub enum Stroke {
    Clear(Color),
    Circle { at: Vec2, radius: f32, color: Color },
    Poly { at: Vec2, sides: u8, radius: f32, rotation: f32, color: Color },
    Outline { rect: Rect, width: f32, color: Color },
    Text { words: String, at: Vec2, size: f32, color: Color },
}

/// All that the program can learn of the world, and all that it does to it.
struct Stage {
    now: u64,
    time: f64,
    frame_time: f32,
    held: Vec<KeyCode>,
    held_before: Vec<KeyCode>,
    dice: RandGenerator,
    strokes: Vec<Stroke>,
}

thread_local! {
    /// That of the puppet whose frame is running.
    static STAGE: RefCell<Option<Stage>> = const { RefCell::new(None) };
}

/// A program, waiting at its `.await`.
pub struct Puppet {
    main: Pin<Box<dyn Future<Output = ()>>>,
    stage: Option<Stage>,
}

impl Puppet {
    #[doc(hidden)]
    pub fn new(main: Pin<Box<dyn Future<Output = ()>>>, now: u64) -> Self {
        let stage = Stage {
            now,
            time: 0.0,
            frame_time: 0.0,
            held: Vec::new(),
            held_before: Vec::new(),
            dice: RandGenerator::new(),
            strokes: Vec::new(),
        };
        Self { main, stage: Some(stage) }
    }

    /// Lets some seconds pass with some keys down, and goes once round the loop.
    pub fn frame(&mut self, seconds: f32, held: &[KeyCode]) -> Picture {
        let mut stage = self.stage.take().expect("it is between frames");
        stage.time += f64::from(seconds);
        stage.frame_time = seconds;
        stage.held_before = std::mem::replace(&mut stage.held, held.to_vec());
        STAGE.set(Some(stage));
        _ = self.main.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        let mut stage = STAGE.take().expect("it was put there");
        let picture = Picture(std::mem::take(&mut stage.strokes));
        self.stage = Some(stage);
        picture
    }
}

/// Calls a function of a program that rolls dice, with no frame running.
pub fn backstage<T>(act: impl FnOnce() -> T) -> T {
    STAGE.set(Puppet::new(Box::pin(async {}), 0).stage);
    let result = act();
    STAGE.take();
    result
}

/// What one frame drew, in its order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture(pub Vec<Stroke>);

impl Picture {
    /// The middles of the circles and polygons of one colour.
    pub fn all(&self, wanted: Color) -> Vec<Vec2> {
        let middle = |stroke: &Stroke| match *stroke {
            Stroke::Circle { at, color, .. }
            | Stroke::Poly { at, color, .. }
                if color == wanted =>
            {
                Some(at)
            }
            _ => None,
        };
        self.0.iter().filter_map(middle).collect()
    }

    /// The circle that the reader steers.
    pub fn player(&self) -> Vec2 {
        self.all(macroquad::color::SKYBLUE)[0]
    }

    /// Whether these words are written somewhere.
    pub fn says(&self, wanted: &str) -> bool {
        self.0.iter().any(|stroke| {
            matches!(stroke, Stroke::Text { words, .. } if words.contains(wanted))
        })
    }
}

/// The arrow keys that lead most nearly from one place to another.
pub fn keys_towards(from: Vec2, to: Vec2) -> Vec<KeyCode> {
    let way = (to - from).normalize_or_zero();
    let shares = [
        (way.x, KeyCode::Right),
        (-way.x, KeyCode::Left),
        (way.y, KeyCode::Down),
        (-way.y, KeyCode::Up),
    ];
    shares.into_iter().filter(|it| it.0 > 0.38).map(|it| it.1).collect()
}
