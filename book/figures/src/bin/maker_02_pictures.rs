//! A picture, a sheet of them, and the order in which they are drawn.

#[allow(dead_code, reason = "only the rules are used")]
#[path = "../../../../chapters/garden"]
mod garden {
    pub mod art;
}

use figures::*;
use garden::art::{self, Animation};
use macroquad::color::Color;
use macroquad::texture::Image;

figures::chapter![
    enlarging,
    window,
    flip_book,
    remembers,
    order,
    which_drawing
];

/// The gnome's face, on the sheet.
const FACE: Rect = Rect::new(5.0, 5.0, 6.0, 6.0);
/// Where the whole sheet is drawn.
const BOARD: Rect = Rect::new(30.0, 24.0, 208.0, 208.0);
const CELL: f32 = BOARD.w / 4.0;

/// The colour at a point of the face, as a graphics card would find it.
fn sample(at: Vec2, blends: bool) -> Color {
    let pixel = |at: Vec2| {
        let at = FACE.point() + at.clamp(Vec2::ZERO, FACE.size() - 1.0);
        SHEET.get_pixel(at.x as u32, at.y as u32).to_vec()
    };
    if !blends {
        return Color::from_vec(pixel(at.floor()));
    }
    let first = (at - 0.5).floor();
    let share = at - 0.5 - first;
    let row = |at: Vec2| pixel(at).lerp(pixel(at + Vec2::X), share.x);
    let blend = row(first).lerp(row(first + Vec2::Y), share.y);
    Color::from_vec((blend * 255.0).round() / 255.0)
}

/// By enlarging a picture, the reader finds out that the new pixels have to come
/// from somewhere, and that blending them is what blurs it.
fn enlarging(figure: &mut Figure) {
    let times =
        figure.slider(say("Times larger", "Aumento"), 3.0, 1.0..=3.0, 0.5);
    let ways = [say("Blend", "Mezclar"), say("Nearest", "El más cercano")];
    let blends = figure.choice(say("Filter", "Filtro"), &ways, 0) == 0;
    let side = (FACE.w * times) as u16;
    let mut larger = Image::gen_image_color(side, side, Color::default());
    for y in 0..u32::from(side) {
        for x in 0..u32::from(side) {
            let at = (vec2(x as f32, y as f32) + 0.5) / times;
            larger.set_pixel(x, y, sample(at, blends));
        }
    }
    let whole = Rect::new(0.0, 0.0, side.into(), side.into());
    figure.pixels(&SHEET, FACE, Rect::new(30.0, 34.0, 186.0, 186.0));
    figure.pixels(&larger, whole, Rect::new(264.0, 34.0, 186.0, 186.0));
    figure.arrow(vec2(224.0, 127.0), vec2(256.0, 127.0), GREY);
    figure.text(
        vec2(123.0, 18.0),
        say("6 × 6 in the file", "6 × 6 en el archivo"),
        INK,
    );
    let shown =
        say!("{side} × {side} on the screen", "{side} × {side} en la pantalla");
    figure.text(vec2(357.0, 18.0), shown, INK);
    figure.says(match (times, blends) {
        (1.0, _) => say(
            "Pixel for pixel, there is nothing to invent, and both filters agree.",
            "Píxel por píxel no hay nada que inventar, y los dos filtros coinciden.",
        ),
        (_, true) => say(
            "Each new pixel is a blend of the four nearest. The gnome's eyes smear into colours that nobody drew.",
            "Cada píxel nuevo es una mezcla de los cuatro más cercanos. Los ojos del gnomo se emborronan con colores que nadie dibujó.",
        ),
        _ if times.fract() == 0.0 => say(
            "Each new pixel copies the nearest, so the picture is the same, only larger.",
            "Cada píxel nuevo copia el más cercano, así que la imagen es la misma, pero más grande.",
        ),
        _ => say(
            "The colours are true, but half a pixel cannot be copied: some come out wider than others.",
            "Los colores son fieles, pero no se puede copiar medio píxel: unos salen más anchos que otros.",
        ),
    });
}

fn draw_sheet(figure: &mut Figure) {
    figure.rect(BOARD, GRASS);
    figure.pixels(&SHEET, Rect::new(0.0, 0.0, 64.0, 64.0), BOARD);
    for index in 0..4_u8 {
        let along = (f32::from(index) + 0.5) * CELL;
        figure.text(
            vec2(BOARD.x + along, 12.0),
            index.to_string(),
            GREY.small(),
        );
        figure.text(
            vec2(18.0, BOARD.y + along),
            index.to_string(),
            GREY.small(),
        );
    }
}

fn frame_round([column, row]: [u32; 2]) -> Rect {
    let corner = BOARD.point() + vec2(column as f32, row as f32) * CELL;
    Rect::new(corner.x, corner.y, CELL, CELL)
}

/// A handle that jumps from drawing to drawing. Gives its column and row.
fn choose(figure: &mut Figure, rest: [u32; 2]) -> [u32; 2] {
    let cell_at = |at: Vec2| {
        let cell = (at - BOARD.point()) / CELL;
        cell.clamp(Vec2::ZERO, Vec2::splat(3.0)).as_uvec2().to_array()
    };
    // The ring is low, so that it hides no face.
    let low = Vec2::Y * 20.0;
    let middle = |at| frame_round(cell_at(at)).center() + low;
    let label = say("The window", "La ventana");
    cell_at(figure.handle_by(
        label,
        frame_round(rest).center() + low,
        CELL,
        middle,
    ))
}

fn draw_large(figure: &mut Figure, drawing: [u32; 2]) {
    figure.rect(Rect::new(280.0, 42.0, 172.0, 172.0), GRASS);
    figure.sprite(drawing, vec2(366.0, 208.0), Vec2::splat(160.0));
}

/// By moving a window over the sheet, the reader finds out that the texture never
/// changes: only two numbers do.
fn window(figure: &mut Figure) {
    let [column, row] = choose(figure, [2, 1]);
    let Rect { x, y, w, h } = art::cell(Vec2::splat(64.0), column, row);
    draw_sheet(figure);
    figure.rect(frame_round([column, row]), INK.thick());
    draw_large(figure, [column, row]);
    figure.lights("art.rs#cell", "let left", format!("{column} × {w} = {x}"));
    figure.lights("art.rs#cell", "let top", format!("{row} × {h} = {y}"));
    figure.says(say!(
        "Column {column}, row {row}: the {w} × {h} pixels that start at ({x}, {y}).",
        "Columna {column}, fila {row}: los {w} × {h} píxeles que empiezan en ({x}, {y}).",
    ));
}

/// By playing it at different paces, the reader finds out that a division slows
/// the drawings down, and a remainder sends them round.
fn flip_book(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let ticks = figure.clock(32, 240) as u32;
    let label = say("Ticks a drawing", "Tics por dibujo");
    let pace = figure.slider(label, 6.0, 1.0..=24.0, 1.0) as u32;
    let run = Animation { pace, ticks, is_moving: true, faces_left: false };
    let column = run.column();
    for index in 0..4 {
        let place = Rect::new(16.0 + 74.0 * index as f32, 40.0, 68.0, 76.0);
        figure.rect(place, GRASS);
        figure.sprite(
            [index, 1],
            vec2(place.center().x, 110.0),
            Vec2::splat(64.0),
        );
        figure.text(vec2(place.center().x, 132.0), index.to_string(), GREY);
        if index == column {
            figure.rect(place, INK.thick());
        }
    }
    figure.rect(Rect::new(326.0, 14.0, 140.0, 140.0), GRASS);
    // The ground goes by under him.
    for tuft in 0..3 {
        let x = 462.0 - (4.0 * ticks as f32 + 44.0 * tuft as f32) % 132.0;
        figure.line(vec2(x - 3.0, 150.0), vec2(x, 150.0), CHALK);
    }
    figure.sprite([column, 1], vec2(396.0, 148.0), Vec2::splat(128.0));
    let turned = ticks / pace;
    figure.lights(
        "art.rs#column",
        "self.ticks / pace",
        format!("{turned} % 4 = {column}"),
    );
    figure.says(say!(
        "Changes of drawing so far: `{ticks} / {pace}` = {turned}. There are only four drawings, so he is on `{turned} % 4` = {column}.",
        "Cambios de dibujo hasta ahora: `{ticks} / {pace}` = {turned}. Solo hay cuatro dibujos, así que va por el `{turned} % 4` = {column}.",
    ));
}

/// By running left and letting go, the reader finds out that the stride alone
/// cannot say which way someone faces.
fn remembers(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 130.0);
    let names = ["←".into(), "→".into(), "↑".into(), say("Stop", "Parar")];
    let strides = [-Vec2::X, Vec2::X, -Vec2::Y, Vec2::ZERO];
    let presses = figure.buttons(say("Run", "Corre"), &names, &[0, 3], 6);
    let has_memory = figure.switch(say("He remembers", "Se acuerda"), false);
    let mut animation = Animation::AT_REST;
    figure.rect(Rect::new(8.0, 10.0, 464.0, 84.0), GRASS);
    for (index, &press) in presses.iter().enumerate() {
        animation.faces_left &= has_memory;
        animation.tick(strides[press]);
        let x = 50.0 + 76.0 * index as f32;
        let width = if animation.faces_left { -64.0 } else { 64.0 };
        figure.sprite(
            [0, animation.is_moving.into()],
            vec2(x, 84.0),
            vec2(width, 64.0),
        );
        let way = if animation.faces_left { -16.0 } else { 16.0 };
        figure.arrow(
            vec2(x, 17.0),
            vec2(x + way, 17.0),
            Pen::own([255; 3]).wide(1.5),
        );
        figure.text(vec2(x, 112.0), names[press].clone(), INK);
    }
    let last_way = presses.iter().rfind(|&&press| press < 2);
    if presses.last().is_some_and(|&press| press < 2) {
        let faces_left = animation.faces_left.to_string();
        figure.lights("art.rs#tick", "self.faces_left =", faces_left);
    }
    figure.says(match (last_way, animation.faces_left) {
        (Some(0), false) => say(
            "He ran left, and now he has [red:spun round]. Unless he is moving left, he is drawn facing right.",
            "Corría hacia la izquierda y ahora [red:se ha dado la vuelta]. Salvo que vaya hacia la izquierda, se le dibuja mirando a la derecha.",
        ),
        (Some(0), true) => say("He faces left, the way he last ran.", "Mira a la izquierda, hacia donde corrió."),
        _ => say("He faces right, as he was drawn.", "Mira a la derecha, tal como está dibujado."),
    });
}

/// Whether a painted pixel of the gnome is on a painted pixel of the tree.
fn overlaps(feet: Vec2, trunk: Vec2) -> bool {
    let gnome_corner = feet - vec2(16.0, 32.0);
    let tree_corner = trunk - vec2(28.0, 72.0);
    let offset = (gnome_corner - tree_corner) / 2.0;
    let is_painted = |picture: &Image, at: Vec2| {
        picture.get_pixel(at.x as u32, at.y as u32).a > 0.0
    };
    let pixels = Cells { columns: 16, rows: 16, side: 1.0 };
    pixels.all().any(|pixel| {
        let on_gnome = pixels.center(pixel);
        let on_tree = on_gnome + offset;
        on_tree.cmpge(Vec2::ZERO).all()
            && on_tree.cmplt(vec2(28.0, 36.0)).all()
            && is_painted(&SHEET, on_gnome)
            && is_painted(&TREE, on_tree)
    })
}

/// By walking round a tree, the reader finds out that only the feet say who is in
/// front.
fn order(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 260.0, 130.0);
    let trunk = vec2(130.0, 96.0);
    let in_view = |at: Vec2| at.clamp(vec2(16.0, 22.0), vec2(244.0, 120.0));
    let label = say("The gnome", "El gnomo");
    let at = figure.handle_on(label, vec2(144.0, 62.0), in_view);
    let rules = [
        say("Gnome last", "Gnomo al final"),
        say("By tops", "Por el borde superior"),
        say("By feet", "Por los pies"),
    ];
    let rule = figure.choice(say("Order", "Orden"), &rules, 0);
    let gnome = art::gnome(at, Animation::AT_REST);
    let feet = gnome.feet;
    let mut sprites = [art::tree(trunk), gnome];
    if rule == 1 && feet.y - 32.0 < trunk.y - 72.0 {
        sprites.reverse();
    }
    if rule == 2 {
        art::sort(&mut sprites);
    }
    figure.rect(figure.window(), GRASS);
    for sprite in &sprites {
        if sprite.drawing.is_some() {
            figure.sprite([0, 0], feet, Vec2::splat(32.0));
        } else {
            let place = Rect::new(trunk.x - 28.0, trunk.y - 72.0, 56.0, 72.0);
            figure.pixels(&TREE, Rect::new(0.0, 0.0, 28.0, 36.0), place);
        }
    }
    figure.line(
        vec2(0.0, trunk.y),
        vec2(260.0, trunk.y),
        CHALK.wide(1.5).dashed(),
    );
    if !overlaps(feet, trunk) {
        return figure.says(say(
            "He and the tree do not overlap, so any order looks right.",
            "El gnomo y el árbol no se solapan, así que cualquier orden sirve.",
        ));
    }
    let is_behind = feet.y < trunk.y;
    let is_drawn_behind = sprites[0].drawing.is_some();
    figure.says(match (is_behind, is_drawn_behind) {
        (true, false) => say(
            "His feet are above the line, so he is behind the tree. But he is drawn [red:over it], as if he had climbed it.",
            "Tiene los pies por encima de la línea, así que está detrás del árbol. Pero se dibuja [red:encima], como si hubiera trepado.",
        ),
        (true, true) => say(
            "He is behind the tree, and it [green:covers him].",
            "Está detrás del árbol, y el árbol [green:lo tapa].",
        ),
        (false, _) => say(
            "He is in front of the tree, and [green:covers it].",
            "Está delante del árbol, y [green:lo tapa].",
        ),
    });
}

/// The reader works out a drawing from a state.
fn which_drawing(figure: &mut Figure) {
    let guess = choose(figure, [0, 0]);
    let run = Animation { is_moving: true, ticks: 45, ..Animation::AT_REST };
    let truth = [run.column(), 1];
    let Animation { ticks, pace, .. } = run;
    draw_sheet(figure);
    figure.rect(frame_round(guess), INK.thick());
    if !figure.is_answered() {
        draw_large(figure, guess);
        return figure.says(say!(
            "The gnome has been running for {ticks} ticks, at {pace} ticks a drawing. Put the window on the one that shows.",
            "El gnomo lleva {ticks} tics corriendo, a {pace} tics por dibujo. Pon la ventana sobre el que se ve.",
        ));
    }
    draw_large(figure, truth);
    figure.rect(frame_round(truth), CHALK.dashed());
    figure.marks(guess == truth);
    let turned = ticks / pace;
    let column = truth[0];
    figure.says(say!(
        "Running is row 1. `{ticks} / {pace}` is {turned}, and `{turned} % 4` is column {column}.",
        "Correr es la fila 1. `{ticks} / {pace}` da {turned}, y `{turned} % 4` da la columna {column}.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_enlargements_are_even() {
        let mut trial = Trial::of(enlarging);
        trial.says("smear").sets("Filter", 1.0).says("only larger");
        trial.sets("Times larger", 1.5).says("wider than others");
    }

    #[test]
    fn he_spins_round_until_he_remembers() {
        let mut trial = Trial::of(remembers);
        trial.says("spun round").sets("He remembers", 1.0).says("faces left");
    }

    #[test]
    fn only_the_feet_put_him_behind_the_tree() {
        let mut trial = Trial::of(order);
        trial.says("over it").sets("Order", 1.0).says("over it");
        trial.sets("Order", 2.0).says("covers him");
    }

    #[test]
    fn away_from_the_tree_nothing_is_covered() {
        let mut trial = Trial::of(order);
        trial.drags("The gnome", vec2(30.0, 40.0)).says("do not overlap");
        trial.drags("The gnome", vec2(166.0, 100.0)).says("do not overlap");
        trial.drags("The gnome", vec2(130.0, 95.0)).says("covers it");
    }

    #[test]
    fn pixel_for_pixel_the_filters_agree() {
        let pixels = Cells { columns: 6, rows: 6, side: 1.0 };
        for pixel in pixels.all() {
            let at = pixels.center(pixel);
            assert_eq!(sample(at, true), sample(at, false));
        }
    }

    #[test]
    fn the_drawing_is_the_last_of_the_run() {
        let mut trial = Trial::of(which_drawing);
        assert!(!trial.is_right());
        assert!(
            trial.drags("The window", frame_round([3, 1]).center()).is_right()
        );
    }
}
