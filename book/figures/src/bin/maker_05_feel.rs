//! Five ways to make a fuss, and the proof that none of them is a rule.

#[allow(dead_code, reason = "only the rules are used")]
#[path = "../../../../chapters/garden"]
mod garden {
    pub mod event;
    pub mod feel;
}

use figures::*;
use games_inside_out::shell::Dice;
use games_inside_out::shell::shapes::ease_out;
use garden::feel::{self, Feel, Spark, overshoot, squash};

figures::chapter![easing, squashing, sparks, shaking, freezing, proof];

/// By playing three coins that take equally long to grow, the reader finds out that
/// the curve alone makes one seem heavy and another eager.
fn easing(figure: &mut Figure) {
    let tick = figure.clock(13, 24);
    let progress = tick as f32 / 24.0;
    let curves: [(Phrase, Curve); 3] = [
        (say("steady", "constante"), |it| it),
        (say("eased", "amortiguada"), ease_out),
        (say("overshooting", "con rebote"), overshoot),
    ];
    for (index, (name, curve)) in (0_u8..).zip(curves) {
        let left = 20.0 + 155.0 * f32::from(index);
        let plot = Plot::new(
            Rect::new(left, 130.0, 130.0, 82.0),
            0.0..=1.0,
            0.0..=1.2,
        );
        let size = Vec2::splat(128.0 * curve(progress));
        let middle = vec2(left + 65.0, 62.0);
        figure.sprite([0, 2], middle + Vec2::Y * size.y * 0.375, size);
        figure.circle(middle, 48.0, GREY.dashed());
        figure.line(plot.at(0.0, 1.0), plot.at(1.0, 1.0), GREY.dashed());
        figure.line(plot.at(0.0, 0.0), plot.at(1.0, 0.0), GREY);
        figure.path(&plot.curve(curve), BLUE);
        figure.dot(plot.at(progress, curve(progress)), BLUE.thick());
        figure.text(vec2(middle.x, 226.0), name, INK);
    }
    let [gone, eased, over] =
        [progress, ease_out(progress), overshoot(progress)]
            .map(|it| figure.number(100.0 * it, 0));
    figure.lights(
        "feel.rs#overshoot",
        "1.0 + 2.0",
        figure.number(overshoot(progress), 2),
    );
    figure.says(say!(
        "With {gone}% of the time gone, they are {gone}%, {eased}% and {over}% of their size.",
        "Con el {gone} % del tiempo transcurrido, tienen el {gone} %, el {eased} % y el {over} % de su tamaño.",
    ));
}

type Curve = fn(f32) -> f32;

/// By pressing the gnome down, the reader finds out that he only looks squashed if
/// he bulges.
fn squashing(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 210.0);
    let tall = figure.slider(say("Height", "Altura"), 0.6, 0.5..=1.5, 0.05);
    let both = [
        (110.0, vec2(1.0, tall), say("height alone", "solo la altura")),
        (335.0, squash(tall), "squash".into()),
    ];
    figure.line(vec2(10.0, 178.0), vec2(470.0, 178.0), GREY);
    for (x, stretch, name) in both {
        let size = stretch * 112.0;
        let feet = vec2(x, 178.0);
        figure.sprite([0, 0], feet, size);
        figure.between(
            feet - vec2(size.x / 2.0, size.y),
            feet + Vec2::X * size.x / 2.0,
            GREY.dashed(),
        );
        figure.text(vec2(x, 195.0), name, INK);
    }
    let left = figure.number(100.0 * tall, 0);
    let wide = figure.number(squash(tall).x, 2);
    figure.lights("feel.rs#squash", "vec2(1.0 / tall", wide.clone());
    figure.says(say!(
        "On the left there is {left}% as much gnome as before. On the right he is {wide} times as wide, and there is as much of him as ever.",
        "El de la izquierda ocupa el {left} % de lo que ocupaba. El de la derecha mide {wide} veces su ancho, y ocupa lo mismo que antes.",
    ));
}

/// By taking the dice away, the reader finds out that chance is what turns a ring
/// of dots into a burst.
fn sparks(figure: &mut Figure) {
    figure.shows(-150.0, -62.0, 300.0, 150.0);
    let tick = figure.clock(14, 36);
    let has_chance = figure.switch(say("Chance", "Azar"), true);
    let mut dice = Dice::new(0);
    let mut alive = 0;
    figure.rect(figure.window(), HEDGE);
    for index in 0..24_u8 {
        let mut spark = feel::spark(Vec2::ZERO, &mut dice);
        if !has_chance {
            let (down, across) =
                libm::sincosf((15.0 * f32::from(index)).to_radians());
            spark =
                Spark { speed: vec2(across, down) * 3.5, life: 27, ..spark };
        }
        let mut track = vec![spark.place];
        while track.len() <= tick && spark.life > 0 {
            spark.tick();
            track.push(spark.place);
        }
        if spark.life > 0 {
            alive += 1;
            let half = (spark.life as f32 / 3.0).min(5.0) / 2.0;
            figure.path(&track[track.len().saturating_sub(6)..], GREY.thin());
            figure.between(
                spark.place - half,
                spark.place + half,
                Pen::own([0xfa, 0xc8, 0x5a]),
            );
        }
    }
    figure.says(say!(
        "Sparks left: {alive} of 24.",
        "Chispas que quedan: {alive} de 24."
    ));
    figure.says(match has_chance {
        true => say(
            "Each has its own direction, speed and life.",
            "Cada una tiene su dirección, su velocidad y su vida.",
        ),
        false => say(
            "All alike, they are one ring, and go out together.",
            "Todas iguales, son un solo anillo, y se apagan a la vez.",
        ),
    });
}

/// By playing it, the reader finds out how small and how brief a shake is.
fn shaking(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 200.0);
    let tick = figure.clock(1, 30);
    let is_calm = figure.switch(say("Less motion", "Menos movimiento"), false);
    let shake_at = |age: usize| {
        let mut feel = Feel::new(true);
        feel.age = age as u32;
        feel.shake(is_calm)
    };
    let shake = shake_at(tick);
    figure.rect(Rect::new(10.0, 20.0, 190.0, 160.0), GRASS);
    figure.pixels(
        &TREE,
        Rect::new(0.0, 0.0, 28.0, 36.0),
        Rect::new(116.0, 40.0, 56.0, 72.0).offset(-shake),
    );
    figure.gnome(vec2(70.0, 120.0) - shake);
    let plot =
        Plot::new(Rect::new(250.0, 28.0, 215.0, 130.0), 0.0..=30.0, -7.0..=7.0);
    figure.x_axis(&plot, say("ticks", "tics"), &[0.0, 10.0, 20.0, 30.0]);
    figure.y_axis(&plot, say("pixels", "píxeles"), &[-6.0, 0.0, 6.0]);
    for (axis, pen) in [(0, PINK), (1, TEAL)] {
        let point = |age: usize| plot.at(age as f32, shake_at(age)[axis]);
        figure.path(&(0..=30).map(point).collect::<Vec<_>>(), pen);
        figure.dot(point(tick), pen);
    }
    let line = if is_calm { "return Vec2::ZERO" } else { "6.0 * vec2" };
    figure.lights("feel.rs#shake", line, "");
    let [across, down] = shake.to_array().map(|it| figure.number(it, 1));
    figure.says(say!(
        "The camera is [pink:{across} across] and [teal:{down} down] from its place.",
        "La cámara está desplazada [pink:{across} en horizontal] y [teal:{down} en vertical].",
    ));
}

/// By lengthening the freeze, the reader finds out that the ticks are the same
/// ticks, only later.
fn freezing(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let now = figure.clock(20, 70);
    let freeze =
        figure.slider(say("Freeze", "Parón"), 5.0, 0.0..=25.0, 1.0) as usize;
    const HIT: usize = 24;
    let rows = [
        (8.0, 0, say("plain", "sin parón")),
        (100.0, freeze, say("hit-stop", "con parón")),
    ];
    for (top, held, name) in rows {
        figure.text(vec2(470.0, top + 70.0), name, INK.small().right());
        let played =
            |now: usize| (now - now.saturating_sub(HIT).min(held)).min(44);
        let x = |tick: usize| 36.0 + 9.0 * tick as f32;
        figure.rect(Rect::new(10.0, top, 460.0, 56.0), GRASS);
        if played(now) < HIT {
            figure.coin(vec2(x(HIT) + 18.0, top + 34.0));
        }
        let column = played(now) as u32 / 6 % 4;
        figure.sprite(
            [column, 1],
            vec2(x(played(now)), top + 52.0),
            Vec2::splat(48.0),
        );
        for moment in 1..=70 {
            let at = vec2(10.0 + 5.5 * moment as f32, top + 64.0);
            if played(moment) > played(moment - 1) {
                let pen =
                    if moment <= now { BLUE.thick() } else { FAINT.thick() };
                figure.line(at, at + Vec2::Y * 12.0, pen);
            }
        }
    }
    let gap = figure.number(freeze as f32 * 1000.0 / 60.0, 0);
    figure.says(say!(
        "Each mark is a [blue:tick that is played], and both rows have the same 44. At the coin, the lower row waits {gap} milliseconds.",
        "Cada marca es un [blue:tic que se juega], y las dos filas tienen los mismos 44. Al llegar a la moneda, la de abajo espera {gap} milisegundos.",
    ));
}

/// The first six coins of a game, in which sparks may roll the rules' own dice.
fn coins(has_sparks: bool, borrows: bool) -> Vec<Vec2> {
    let mut rules = Dice::new(4);
    let mut own = Dice::new(0);
    let mut coins = Vec::new();
    for _ in 0..6 {
        let coin =
            vec2(rules.roll(30..=450) as f32, rules.roll(25..=195) as f32);
        for _ in (0..24).filter(|_| has_sparks) {
            feel::spark(coin, if borrows { &mut rules } else { &mut own });
        }
        coins.push(coin);
    }
    coins
}

/// By lending the sparks the rules' dice, the reader finds out how a decoration can
/// change a game without touching it.
fn proof(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 220.0);
    let label = say(
        "Sparks roll the rules' dice",
        "Las chispas usan los dados de las reglas",
    );
    let borrows = figure.switch(label, true);
    let plain = coins(false, borrows);
    let fancy = coins(true, borrows);
    let rows = [
        (&plain, 12.0, BLUE, say("no sparks", "sin chispas")),
        (&fancy, 118.0, YELLOW, say("sparks", "con chispas")),
    ];
    for (coins, top, pen, name) in rows {
        figure.text(vec2(8.0, top), name, pen.left());
        for (index, &coin) in coins.iter().enumerate() {
            let field =
                Rect::new(8.0 + 78.0 * index as f32, top + 14.0, 72.0, 56.0);
            figure.rect(field, GREY);
            let at = field.point() + coin / vec2(480.0, 220.0) * field.size();
            figure.circle(at, 5.0, pen.solid());
        }
    }
    for (index, (without, with)) in plain.iter().zip(&fancy).enumerate() {
        figure.tick_or_cross(
            vec2(44.0 + 78.0 * index as f32, 205.0),
            without == with,
        );
    }
    let same = plain.iter().zip(&fancy).filter(|(a, b)| a == b).count();
    figure.says(say!(
        "Where the first six coins appear, from one seed, [blue:without sparks] and [yellow:with them]. Coins in the same place: {same} of 6.",
        "Dónde aparecen las seis primeras monedas, con una misma semilla, [blue:sin chispas] y [yellow:con ellas]. Monedas en el mismo sitio: {same} de 6.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn borrowed_dice_move_every_coin_but_the_first() {
        let mut trial = Trial::of(proof);
        trial
            .says("1 of 6")
            .sets("Sparks roll the rules' dice", 0.0)
            .says("6 of 6");
    }

    #[test]
    fn a_shake_is_over_in_a_quarter_of_a_second() {
        let mut trial = Trial::of(shaking);
        trial.sets("Tick", 15.0).says("0.0 across and 0.0 down");
        trial.sets("Tick", 0.0).says("6.0 across");
        trial.sets("Less motion", 1.0).says("0.0 across");
    }
}
