use macroquad::prelude::*;

const NIGHT: Color = Color::from_hex(0x161b26);

#[macroquad::main("Dodge")]
async fn main() {
    loop {
        let seconds = get_time() as f32;
        let x = 400.0 + 300.0 * seconds.sin();

        clear_background(NIGHT);
        draw_circle(x, 300.0, 16.0, SKYBLUE);
        let pace = format!("{} fps", get_fps());
        draw_text(pace, 20.0, 40.0, 40.0, WHITE);
        next_frame().await;
    }
}
