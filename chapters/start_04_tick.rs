use macroquad::prelude::*;

const NIGHT: Color = Color::from_hex(0x161b26);
const FIELD: Vec2 = vec2(800.0, 600.0);
const RADIUS: f32 = 16.0;
/// In pixels a second.
const SPEED: f32 = 300.0;
const BALL_SPEED: f32 = 170.0;
const TICK: f32 = 1.0 / 60.0;

/// Where the arrow keys point.
fn steering() -> Vec2 {
    let held = |key| f32::from(is_key_down(key));
    let across = held(KeyCode::Right) - held(KeyCode::Left);
    let down = held(KeyCode::Down) - held(KeyCode::Up);
    vec2(across, down).normalize_or_zero()
}

/// The nearest place at which a circle is wholly on the field.
fn inside(place: Vec2) -> Vec2 {
    place.clamp(Vec2::splat(RADIUS), FIELD - RADIUS)
}

fn anywhere(dice: &rand::RandGenerator) -> Vec2 {
    let across = dice.gen_range(0.1, 0.9);
    let down = dice.gen_range(0.1, 0.9);
    vec2(across, down) * FIELD
}

/// Half a field across and half a field down, going round the edges.
fn opposite(place: Vec2) -> Vec2 {
    inside((place + FIELD / 2.0) % FIELD)
}

struct Ball {
    place: Vec2,
    velocity: Vec2,
}

impl Ball {
    fn new(place: Vec2, gem: Vec2) -> Self {
        let velocity = (gem - place).normalize_or_zero() * BALL_SPEED;
        Self { place, velocity }
    }

    fn fly(&mut self, seconds: f32) {
        let wanted = self.place + self.velocity * seconds;
        self.place = inside(wanted);
        if self.place.x != wanted.x {
            self.velocity.x = -self.velocity.x;
        }
        if self.place.y != wanted.y {
            self.velocity.y = -self.velocity.y;
        }
    }
}

struct Game {
    player: Vec2,
    gem: Vec2,
    balls: Vec<Ball>,
    is_over: bool,
    dice: rand::RandGenerator,
    ticks: usize,
}

impl Game {
    fn new(seed: u64) -> Self {
        let dice = rand::RandGenerator::new();
        dice.srand(seed);
        Self {
            player: FIELD / 2.0,
            gem: anywhere(&dice),
            balls: Vec::new(),
            is_over: false,
            dice,
            ticks: 0,
        }
    }

    fn tick(&mut self, input: Vec2) {
        self.ticks += 1;
        self.player = inside(self.player + input * SPEED * TICK);
        if self.player.distance(self.gem) < 2.0 * RADIUS {
            self.gem = anywhere(&self.dice);
            self.balls.push(Ball::new(opposite(self.player), self.gem));
        }
        for ball in &mut self.balls {
            ball.fly(TICK);
            if self.player.distance(ball.place) < 1.5 * RADIUS {
                self.is_over = true;
            }
        }
    }
}

#[macroquad::main("Dodge")]
async fn main() {
    let mut seed = miniquad::date::now() as u64;
    let mut game = Game::new(seed);
    let mut tape = Vec::new();
    let mut best = 0;
    let mut owed = 0.0;
    loop {
        if game.is_over && is_key_pressed(KeyCode::Enter) {
            seed += 1;
            tape.clear();
            game = Game::new(seed);
        }
        if game.is_over && is_key_pressed(KeyCode::R) {
            game = Game::new(seed);
        }
        owed += get_frame_time().min(0.25);
        while owed >= TICK {
            owed -= TICK;
            if !game.is_over {
                // #region from-the-tape
                if game.ticks == tape.len() {
                    tape.push(steering());
                }
                game.tick(tape[game.ticks]);
                // #endregion
            }
        }
        let Game { player, gem, balls, .. } = &game;
        best = balls.len().max(best);

        clear_background(NIGHT);
        draw_rectangle_lines(0.0, 0.0, FIELD.x, FIELD.y, 4.0, GRAY);
        draw_poly(gem.x, gem.y, 4, RADIUS, 0.0, GOLD);
        for ball in balls {
            draw_circle(ball.place.x, ball.place.y, RADIUS, RED);
        }
        draw_circle(player.x, player.y, RADIUS, SKYBLUE);
        let score = format!("{} / {best}", balls.len());
        draw_text(score, 20.0, 40.0, 40.0, WHITE);
        if game.is_over {
            draw_text("GAME OVER [Enter] [R]", 125.0, 300.0, 60.0, WHITE);
        }
        next_frame().await;
    }
}

#[test]
fn a_tape_plays_the_same_game_again() {
    let mut game = Game::new(7);
    let mut tape = Vec::new();
    while !game.is_over {
        let input = (game.gem - game.player).normalize_or_zero();
        tape.push(input);
        game.tick(input);
    }

    let mut replay = Game::new(7);
    for input in tape {
        replay.tick(input);
    }
    assert!(replay.is_over);
    assert_eq!(replay.gem, game.gem);
}
