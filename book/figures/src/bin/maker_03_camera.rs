//! A world of tiles, and a camera that follows someone through it.

#[allow(dead_code, reason = "only the rules are used")]
#[path = "../../../../chapters/garden"]
mod garden {
    pub mod camera;
    pub mod world;
}

use figures::*;
use games_inside_out::shell::{FIELD, TICK};
use garden::camera::{Camera, keep_inside, to_screen};
use garden::world::{self, TILE};

figures::chapter![
    cells,
    sliding,
    two_places,
    eagerness,
    slack,
    lead,
    where_on_screen
];

const WORLD: Vec2 = vec2(1024.0, 640.0);

/// A corner of hedge.
fn is_wall(cell: IVec2) -> bool {
    cell.y == 0 || (cell.x == 8 && cell.y < 4)
}

fn draw_tiles(figure: &mut Figure) {
    figure.rect(figure.window(), GRASS);
    for cell in (Cells { columns: 10, rows: 5, side: TILE }).all() {
        let corner = cell.as_vec2() * TILE;
        if is_wall(cell) {
            figure.between(corner, corner + TILE, HEDGE);
        }
        figure.between(corner, corner + TILE, SHADE.thin());
    }
}

fn pair(point: Vec2) -> String {
    format!("({:.0}, {:.0})", point.x, point.y).replace('-', "−")
}

/// By dragging a point, the reader finds out that one division finds its tile,
/// however many there are.
fn cells(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 320.0, 160.0);
    let at = figure.handle_on(
        say("The point", "El punto"),
        vec2(150.0, 74.0),
        Vec2::round,
    );
    let cell = world::cell_at(at);
    draw_tiles(figure);
    let corner = cell.as_vec2() * TILE;
    figure.between(corner, corner + TILE, CHALK);
    figure.dot(at, INK);
    let point = pair(at);
    let found = pair(cell.as_vec2());
    let across = figure.number(at.x / TILE, 2);
    let down = figure.number(at.y / TILE, 2);
    figure.lights("world.rs#cell-at", "floor()", found.clone());
    figure.says(say!(
        "The point {point} is {across} tiles across and {down} down, so it is in cell {found}.",
        "El punto {point} está a {across} baldosas en horizontal y {down} en vertical, así que cae en la casilla {found}.",
    ));
    figure.says(match is_wall(cell) {
        true => say("That is hedge.", "Ahí hay seto."),
        false => say("That is grass.", "Ahí hay hierba."),
    });
}

/// By running at a hedge slantwise, the reader finds out why a stride is tried in
/// two parts.
fn sliding(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 320.0, 160.0);
    let start = vec2(40.0, 120.0);
    let aim = figure
        .handle(say("The way he runs", "Hacia dónde corre"), vec2(110.0, 70.0));
    let has_parts =
        figure.switch(say("Each axis apart", "Cada eje por separado"), false);
    let stride = (aim - start).normalize_or_zero() * 130.0 * TICK;
    let is_solid = |cell: IVec2| {
        is_wall(cell) || cell != cell.clamp(IVec2::ZERO, ivec2(9, 4))
    };
    let mut track = vec![start];
    let mut at = start;
    for _ in 0..120 {
        if has_parts {
            at = world::slide(at, stride, is_solid);
        } else if world::fits(at + stride, is_solid) {
            at += stride;
        }
        track.push(at);
    }
    track.dedup();
    draw_tiles(figure);
    figure.path(&track, CHALK);
    figure.arrow(start, aim, Pen::own([255; 3]).wide(1.5));
    figure.gnome(at);
    let moved = track.len() - 1;
    figure.says(say!(
        "He runs for 120 ticks, and moves in {moved} of them.",
        "Corre durante 120 tics, y avanza en {moved}.",
    ));
    let is_blocked = !world::fits(at + stride, is_solid);
    if !has_parts && is_blocked {
        figure.says(say(
            "At the first touch the whole stride is refused, and he sticks.",
            "Al primer roce se rechaza el paso entero, y se queda pegado.",
        ));
    }
    if is_blocked && world::fits(at + stride, is_wall) {
        figure.says(say(
            "The edge of the picture is a wall too.",
            "El borde del dibujo también es una pared.",
        ));
    }
}

fn screen_at(target: Vec2) -> Rect {
    let corner = target - FIELD / 2.0;
    Rect::new(corner.x, corner.y, FIELD.x, FIELD.y)
}

/// By moving the camera and not the coin, the reader finds out that a thing has
/// two addresses, and only one of them changes.
fn two_places(figure: &mut Figure) {
    figure.shows(-20.0, -50.0, 1064.0, 710.0);
    let inside = |at: Vec2| keep_inside(at.round(), WORLD);
    let target = figure.handle_on(
        say("The camera", "La cámara"),
        vec2(620.0, 400.0),
        inside,
    );
    let on_land = |at: Vec2| at.round().clamp(Vec2::ZERO, WORLD);
    let coin = figure.handle_on(
        say("The coin", "La moneda"),
        vec2(800.0, 300.0),
        on_land,
    );
    let screen = screen_at(target);
    figure.between(Vec2::ZERO, WORLD, GREEN.tinted());
    figure.rect(screen, BLUE.tinted());
    figure.text(vec2(0.0, -24.0), say("the world", "el mundo"), GREEN.left());
    let label = vec2(screen.x + 14.0, screen.bottom() - 26.0);
    figure.text(label, say("the screen", "la pantalla"), BLUE.left());
    figure.cross(target, BLUE);
    figure.text(target + Vec2::Y * 56.0, "target", BLUE);
    figure.circle(coin, 14.0, YELLOW.solid());
    figure.arrow(Vec2::ZERO, coin, GREEN.thick());
    figure.arrow(screen.point(), coin, BLUE.thick());
    let in_world = pair(coin);
    let on_screen = pair(to_screen(coin, target));
    figure.lights("camera.rs#to-screen", "point - target", on_screen.clone());
    figure.says(say!(
        "The coin is at [green:{in_world} in the world], and at [blue:{on_screen} on the screen].",
        "La moneda está en [green:{in_world} en el mundo] y en [blue:{on_screen} en la pantalla].",
    ));
    if !screen.contains(coin) {
        figure.says(say("That is off its edge.", "Eso queda fuera del borde."));
    }
}

/// Which way the player is going at a tick: a fidget, a rest, a run and a rest.
fn heading(tick: usize) -> f32 {
    match tick {
        0..80 if (tick / 10).is_multiple_of(2) => 1.0,
        0..80 => -1.0,
        110..260 => 1.0,
        _ => 0.0,
    }
}

/// Plots that walk and the camera, and says what came of it.
fn follow(figure: &mut Figure, eagerness: f32, slack: f32, lead: f32) {
    let world = Vec2::splat(9000.0);
    let start = world / 2.0;
    let mut player = start;
    let mut camera =
        Camera { eagerness, slack, lead, ..Camera::on(start, world) };
    let mut moments = Vec::new();
    for tick in 0..340 {
        let way = Vec2::X * heading(tick);
        player += way * 130.0 * TICK;
        camera.follow(player, way, world);
        moments.push(vec2(player.x, camera.target.x) - start.x);
    }
    let plot = Plot::new(
        Rect::new(50.0, 28.0, 415.0, 168.0),
        0.0..=340.0,
        -100.0..=450.0,
    );
    figure.x_axis(&plot, say("ticks", "tics"), &[0.0, 100.0, 200.0, 300.0]);
    figure.y_axis(&plot, "x".into(), &[0.0, 200.0, 400.0]);
    figure.text(plot.at(40.0, 150.0), say("fidgets", "vaivén"), GREY.small());
    figure.text(plot.at(205.0, 50.0), say("runs", "corre"), GREY.small());
    for (axis, pen) in [(0, RED), (1, BLUE.thick())] {
        let point = |(tick, at): (usize, &Vec2)| plot.at(tick as f32, at[axis]);
        let points: Vec<_> = moments.iter().enumerate().map(point).collect();
        figure.path(&points, pen);
    }
    let sway: f32 =
        moments[..80].windows(2).map(|it| (it[1].y - it[0].y).abs()).sum();
    let sway = figure.number(sway, 0);
    let ahead =
        figure.number(FIELD.x / 2.0 + moments[259].y - moments[259].x, 0);
    figure.says(say!(
        "While [red:he] fidgets, [blue:the camera] travels {sway} pixels, to and fro. While he runs, he sees {ahead} pixels ahead.",
        "Mientras [red:él] va y viene, [blue:la cámara] recorre {sway} píxeles en total. Mientras corre, ve {ahead} píxeles por delante.",
    ));
}

/// By making the camera lazy, the reader finds out that smoothness is paid for
/// with the view ahead.
fn eagerness(figure: &mut Figure) {
    let eagerness =
        figure.slider(say("Eagerness", "Prisa"), 1.0, 0.02..=1.0, 0.02);
    follow(figure, eagerness, 0.0, 0.0);
}

/// By giving it slack, the reader finds out that a fidget can cost nothing at all.
fn slack(figure: &mut Figure) {
    let slack = figure.slider(say("Slack", "Holgura"), 30.0, 0.0..=80.0, 2.0);
    follow(figure, 0.06, slack, 0.0);
}

/// By leading, the reader wins the view back, and finds out what that costs.
fn lead(figure: &mut Figure) {
    let lead = figure.slider(say("Lead", "Adelanto"), 110.0, 0.0..=200.0, 5.0);
    follow(figure, 0.06, 30.0, lead);
}

/// The reader turns a place in the world into one on the screen.
fn where_on_screen(figure: &mut Figure) {
    figure.shows(-40.0, -40.0, 720.0, 420.0);
    let target = vec2(700.0, 300.0);
    let coin = vec2(500.0, 400.0);
    let guess =
        figure.handle(say("Your guess", "Tu respuesta"), vec2(520.0, 100.0));
    figure.between(Vec2::ZERO, FIELD, BLUE.tinted());
    figure.cross(FIELD / 2.0, BLUE);
    for x in [0.0, 160.0, 320.0, 480.0, 640.0] {
        figure.text(vec2(x, -18.0), figure.number(x, 0), GREY.small());
    }
    for y in [90.0, 180.0, 270.0, 360.0] {
        figure.text(vec2(-20.0, y), figure.number(y, 0), GREY.small());
    }
    figure.dot(guess, INK);
    let truth = to_screen(coin, target);
    if !figure.is_answered() {
        let [target, coin] = [target, coin].map(pair);
        return figure.says(say!(
            "This is the screen. The camera's target is {target}, and the coin is at {coin} in the world. Where is it drawn?",
            "Esta es la pantalla. La cámara apunta a {target}, y la moneda está en {coin} en el mundo. ¿Dónde se dibuja?",
        ));
    }
    figure.arrow(FIELD / 2.0, truth, BLUE);
    figure.coin(truth);
    figure.marks(guess.distance(truth) < 60.0);
    let truth = pair(truth);
    figure.says(say!(
        "It is 200 left of the target and 100 below, and the target is in the middle: {truth}.",
        "Está 200 a la izquierda de ese punto y 100 por debajo, y ese punto es el centro: {truth}.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn he_sticks_until_the_stride_is_split() {
        let mut trial = Trial::of(sliding);
        trial.says("sticks").sets("Each axis apart", 1.0);
        assert!(!trial.sentence().contains("sticks"));
    }

    #[test]
    fn where_no_hedge_stops_him_the_edge_is_named() {
        let mut trial = Trial::of(sliding);
        assert!(!trial.sentence().contains("The edge"));
        trial.drags("The way he runs", vec2(10.0, 120.0)).says("The edge");
    }

    /// The sway, and the view ahead.
    fn numbers(trial: &Trial) -> Vec<u32> {
        trial.sentence().split(' ').filter_map(|it| it.parse().ok()).collect()
    }

    #[test]
    fn each_cure_has_its_price() {
        let rigid = numbers(&Trial::of(eagerness));
        let lazy = numbers(Trial::of(eagerness).sets("Eagerness", 0.06));
        let loose = numbers(&Trial::of(slack));
        let leading = numbers(&Trial::of(lead));
        assert!(lazy[0] < rigid[0] / 3 && lazy[1] < rigid[1]);
        assert!(loose[0] == 0 && loose[1] < lazy[1]);
        assert!(leading[0] < lazy[0] / 2 && leading[1] > rigid[1]);
        let most = numbers(Trial::of(lead).sets("Lead", 200.0));
        assert!(most[0] > leading[0]);
    }

    #[test]
    fn the_coin_is_down_and_to_the_left() {
        let mut trial = Trial::of(where_on_screen);
        assert!(!trial.is_right());
        assert!(trial.drags("Your guess", vec2(120.0, 280.0)).is_right());
    }
}
