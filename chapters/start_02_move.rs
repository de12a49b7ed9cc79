use macroquad::prelude::*;

const NIGHT: Color = Color::from_hex(0x161b26);
const FIELD: Vec2 = vec2(800.0, 600.0);
const RADIUS: f32 = 16.0;
/// In pixels a second.
const SPEED: f32 = 300.0;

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

#[macroquad::main("Dodge")]
async fn main() {
    let mut player = FIELD / 2.0;
    loop {
        // #region by-the-second
        let seconds = get_frame_time();
        player = inside(player + steering() * SPEED * seconds);
        // #endregion

        clear_background(NIGHT);
        draw_rectangle_lines(0.0, 0.0, FIELD.x, FIELD.y, 4.0, GRAY);
        draw_circle(player.x, player.y, RADIUS, SKYBLUE);
        let pace = format!("{} fps", get_fps());
        draw_text(pace, 20.0, 40.0, 40.0, WHITE);
        next_frame().await;
    }
}
