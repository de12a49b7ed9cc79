use macroquad::prelude::*;

const NIGHT: Color = Color::from_hex(0x161b26);
const FIELD: Vec2 = vec2(800.0, 600.0);
const RADIUS: f32 = 16.0;
/// In pixels a second.
const SPEED: f32 = 300.0;
const BALL_SPEED: f32 = 170.0;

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

fn anywhere() -> Vec2 {
    let across = rand::gen_range(0.1, 0.9);
    let down = rand::gen_range(0.1, 0.9);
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

#[macroquad::main("Dodge")]
async fn main() {
    rand::srand(miniquad::date::now() as u64);
    let mut player = FIELD / 2.0;
    let mut gem = anywhere();
    let mut balls = Vec::new();
    let mut is_over = false;
    let mut best = 0;
    loop {
        if is_over && is_key_pressed(KeyCode::Enter) {
            player = FIELD / 2.0;
            balls.clear();
            is_over = false;
        }
        let seconds = if is_over { 0.0 } else { get_frame_time() };
        player = inside(player + steering() * SPEED * seconds);
        if player.distance(gem) < 2.0 * RADIUS {
            gem = anywhere();
            balls.push(Ball::new(opposite(player), gem));
        }
        for ball in &mut balls {
            ball.fly(seconds);
            if player.distance(ball.place) < 1.5 * RADIUS {
                is_over = true;
            }
        }
        best = balls.len().max(best);

        clear_background(NIGHT);
        draw_rectangle_lines(0.0, 0.0, FIELD.x, FIELD.y, 4.0, GRAY);
        draw_poly(gem.x, gem.y, 4, RADIUS, 0.0, GOLD);
        for ball in &balls {
            draw_circle(ball.place.x, ball.place.y, RADIUS, RED);
        }
        draw_circle(player.x, player.y, RADIUS, SKYBLUE);
        let score = format!("{} / {best}", balls.len());
        draw_text(score, 20.0, 40.0, 40.0, WHITE);
        if is_over {
            draw_text("GAME OVER [Enter]", 180.0, 300.0, 60.0, WHITE);
        }
        next_frame().await;
    }
}
