//! What a move asks, the one list of pieces, taps, handles and easing.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/bridge_04_tiles.rs"]
mod program;

use figures::*;
use games_inside_out::bridge::handles::{handles, places};
use games_inside_out::bridge::layout::{DECK, EDGE, UNDO, UNIT, slot};
use games_inside_out::bridge::view::Motion;
use games_inside_out::bridge::{Bridge, Move, Puzzle, sums, words};
use games_inside_out::shell::Input;
use program::{BLOCKS, GAP};

figures::chapter![
    take_apart,
    two_fours,
    close_up,
    what_a_tap_means,
    ropes,
    change_of_mind,
    where_it_starts,
];

/// A bridge from this tray, after asking for each of some places in it.
fn built(tray: &[u32], picks: &[usize]) -> Bridge {
    let mut bridge = Bridge::new(Puzzle { gap: GAP, blocks: tray.to_vec() });
    for &block in picks {
        bridge.lay(block);
    }
    bridge
}

/// A bridge of just these pieces.
fn made_of(pieces: &[u32]) -> Bridge {
    built(pieces, &(0..pieces.len()).collect::<Vec<_>>())
}

/// Each block that is laid leaves a smaller number to take apart.
fn take_apart(figure: &mut Figure) {
    figure.shows(40.0, 170.0, 600.0, 180.0);
    let label = say("Lay", "Pon");
    let picks = figure.buttons(label, &numerals(&BLOCKS), &[4], 12);
    let bridge = built(&BLOCKS, &picks);
    let length = bridge.length();
    figure.cliffs(GAP, SCALE, DECK, 350.0);
    figure.pieces(&bridge, DECK, BROWN.thick());

    if let [earlier @ .., last] = picks.as_slice()
        && earlier.contains(last)
    {
        let again = BLOCKS[*last];
        figure.says(say!(
            "The {again} is already laid.",
            "El {again} ya está puesto.",
        ));
    }
    if length > GAP {
        let extra = length - GAP;
        return figure.says(say!(
            "[brown:The bridge] is too long by {extra}. What could you take back?",
            "[brown:El puente] se pasa por {extra}. ¿Qué podrías quitar?",
        ));
    }
    if length == GAP {
        let sum = words::sum_of(&bridge.pieces());
        return figure.says(say!(
            "[brown:The bridge] fits, and it is the sum: {sum}.",
            "[brown:El puente] encaja, y es la suma misma: {sum}.",
        ));
    }
    let missing = GAP - length;
    let spare = (0..BLOCKS.len()).filter(|&block| bridge.is_spare(block));
    let spare: Vec<_> = spare.map(|block| BLOCKS[block]).collect();
    let ways = sums::ways(missing, &spare);
    figure.block(SCALE.piece(length, missing), "?", YELLOW.dashed());
    for (row, way) in ways.iter().enumerate() {
        let y = DECK + 32.0 + 27.0 * row as f32;
        let mut start = length;
        for &block in way {
            let place = Rect { y, ..SCALE.piece(start, spare[block]) };
            figure.block(place, spare[block].to_string(), TEAL);
            start += spare[block];
        }
    }

    figure.says(say!(
        "The question is now [yellow:how to make {missing}].",
        "Ahora la pregunta es [yellow:cómo formar {missing}].",
    ));
    figure.says(match ways.len() {
        0 => say(
            "The blocks that are left cannot do it.",
            "Con los bloques que quedan no se puede.",
        ),
        1 => say("There is [teal:one way].", "Hay [teal:una manera]."),
        count => say!(
            "There are [teal:{count} ways].",
            "Hay [teal:{count} maneras].",
        ),
    });
}

const TWINS: [u32; 4] = [4, 2, 4, 1];

/// Some pieces, above a tray of `TWINS` that has only its spare blocks.
fn panel(figure: &mut Figure, left: f32, laid: &[u32], spare: [bool; 4]) {
    let mut x = left;
    for &length in laid {
        let place = Rect::new(x, 32.0, 18.0 * length as f32, 22.0);
        figure.block(place, length.to_string(), BROWN);
        x = place.right();
    }
    for (block, length) in TWINS.into_iter().enumerate() {
        let place = Rect::new(left + 55.0 * block as f32, 70.0, 48.0, 36.0);
        if spare[block] {
            figure.block(place, length.to_string(), BROWN);
        } else {
            figure.rect(place, GREY.thin().dashed());
        }
        let below = place.center() + vec2(0.0, 29.0);
        figure.text(below, block.to_string(), GREY.small());
    }
}

/// A list of lengths cannot tell two 4s apart, and a list of places can.
fn two_fours(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 130.0);
    let label = say("Tap place", "Toca el lugar");
    let picks = figure.buttons(label, &numerals(&[0, 1, 2, 3]), &[2], 6);
    let bridge = built(&TWINS, &picks);
    let mut lengths = Vec::new();
    for &block in &picks {
        if !lengths.contains(&TWINS[block]) {
            lengths.push(TWINS[block]);
        }
    }

    let title = say!("lengths: {lengths:?}", "longitudes: {lengths:?}");
    figure.text(vec2(10.0, 14.0), title, PINK.left());
    panel(figure, 10.0, &lengths, TWINS.map(|it| !lengths.contains(&it)));
    figure.line(vec2(240.0, 4.0), vec2(240.0, 126.0), FAINT);
    let laid = &bridge.laid;
    let title = say!("places: {laid:?}", "lugares: {laid:?}");
    figure.text(vec2(254.0, 14.0), title, TEAL.left());
    let spare = [0, 1, 2, 3].map(|block| bridge.is_spare(block));
    panel(figure, 254.0, &bridge.pieces(), spare);

    let fours = bridge.pieces().iter().filter(|&&length| length == 4).count();
    figure.says(match fours {
        0 => say(
            "Until a 4 is laid, both lists do the job.",
            "Mientras no pongas un 4, las dos listas sirven.",
        ),
        1 => say(
            "By [pink:lengths], both 4s have left the tray. By [teal:places], only the one that was tapped.",
            "Con [pink:longitudes], de la bandeja se van los dos cuatros. Con [teal:lugares], solo el que se ha tocado.",
        ),
        _ => say(
            "By [pink:lengths], the second 4 was refused. By [teal:places], both are laid.",
            "Con [pink:longitudes], el segundo 4 no entra. Con [teal:lugares], están puestos los dos.",
        ),
    });
}

/// Positions that are kept go stale, and those that are worked out cannot.
fn close_up(figure: &mut Figure) {
    figure.shows(40.0, 0.0, 320.0, 100.0);
    let ordinals = [
        say("the first", "la primera"),
        say("the second", "la segunda"),
        say("the third", "la tercera"),
    ];
    let removals =
        figure.buttons(say("Take back", "Quita"), &ordinals, &[1], 3);
    let mut bridge = made_of(&[3, 4, 1, 2]);
    let mut kept = places(&bridge, SCALE);
    let mut was_there = true;
    for &piece in &removals {
        was_there = bridge.take_back(piece);
        if was_there {
            kept.remove(piece);
        }
    }

    let title = say("positions kept", "posiciones guardadas");
    figure.text(vec2(EDGE, 9.0), title, PINK.left());
    figure.cliffs(GAP, SCALE, 18.0, 46.0);
    for (place, length) in kept.iter().zip(bridge.pieces()) {
        figure.block(Rect { y: 18.0, ..*place }, length.to_string(), PINK);
    }
    let title = say("positions worked out", "posiciones calculadas");
    figure.text(vec2(EDGE, 61.0), title, TEAL.left());
    figure.cliffs(GAP, SCALE, 70.0, 98.0);
    figure.pieces(&bridge, 70.0, TEAL);

    if !was_there {
        figure.lights("span.rs#lay", "let there", "false");
    } else if !removals.is_empty() {
        let note = format!("{:?}", bridge.laid);
        figure.lights("span.rs#lay", "self.laid.remove", note);
    }
    let length = bridge.length();
    figure.says(if kept == places(&bridge, SCALE) {
        say!(
            "The pieces add up to {length}, and both bridges show it.",
            "Las piezas suman {length}, y los dos puentes lo muestran.",
        )
    } else {
        let reach = (kept[kept.len() - 1].right() - EDGE) / UNIT;
        say!(
            "The bridge is {length} long. [pink:One picture] has a hole and reaches {reach}; [teal:the other] has closed up.",
            "El puente mide {length}. [pink:Un dibujo] tiene un agujero y llega a {reach}; [teal:el otro] se ha cerrado solo.",
        )
    });
}

/// Wherever a finger lands, the rules hear one of three moves, or nothing.
fn what_a_tap_means(figure: &mut Figure) {
    figure.shows(0.0, 168.0, 640.0, 186.0);
    let bridge = built(&BLOCKS, &[1, 4, 5]);
    let hung = handles(&bridge, SCALE);
    let finger = figure.handle(say("The tap", "El toque"), hung[1].center());
    let wanted = Move::read(&Input::clicking(finger), &bridge, SCALE);
    let pen_for = |it| if wanted == Some(it) { GREEN.thick() } else { BROWN };

    figure.cliffs(GAP, SCALE, DECK, 278.0);
    figure.block(UNDO, "Undo", pen_for(Move::Undo));
    for (piece, place) in places(&bridge, SCALE).into_iter().enumerate() {
        let pen = pen_for(Move::Remove(piece));
        hang(figure, place, hung[piece], pen);
        figure.block(place, bridge.pieces()[piece].to_string(), pen);
    }
    for (block, length) in BLOCKS.into_iter().enumerate() {
        let pen = pen_for(Move::Pick(block));
        if bridge.is_spare(block) {
            figure.block(slot(block), length.to_string(), pen);
        } else {
            figure.rect(slot(block), pen.dashed());
            let numeral = format!("({length})");
            figure.text(slot(block).center(), numeral, GREY.small());
        }
    }
    figure.dot(finger, BLUE.thick());

    let code = match wanted {
        Some(Move::Pick(_)) => "return Some(Self::Pick",
        Some(Move::Undo) => "UNDO.contains",
        Some(Move::Remove(_)) | None => ".map(Self::Remove)",
    };
    figure.lights("taps.rs#read", code, format!("{wanted:?}"));
    figure.says(match wanted {
        Some(Move::Pick(block)) if bridge.is_spare(block) => say!(
            "[blue:The tap] is `Pick({block})`, which counts places in [green:the tray].",
            "[blue:El toque] es `Pick({block})`, que cuenta lugares de [green:la bandeja].",
        ),
        Some(Move::Pick(block)) => say!(
            "[blue:The tap] is `Pick({block})`, though [green:that slot] is empty. Refusing it is up to `lay`.",
            "[blue:El toque] es `Pick({block})`, aunque [green:esa casilla] está vacía. Rechazarlo es cosa de `lay`.",
        ),
        Some(Move::Remove(piece)) => say!(
            "[blue:The tap] is `Remove({piece})`, which counts places on [green:the bridge].",
            "[blue:El toque] es `Remove({piece})`, que cuenta lugares del [green:puente].",
        ),
        Some(Move::Undo) => say(
            "[blue:The tap] is `Undo`, just as the key Z would be.",
            "[blue:El toque] es `Undo`, igual que la tecla Z.",
        ),
        None => say(
            "[blue:The tap] is no move at all, and the rules never hear of it.",
            "[blue:El toque] no es ninguna jugada, y las reglas ni se enteran.",
        ),
    });
}

/// A handle, and its rope.
fn hang(figure: &mut Figure, piece: Rect, handle: Rect, pen: Pen) {
    let hook = vec2(piece.center().x, piece.bottom());
    figure.line(hook, vec2(handle.center().x, handle.top()), pen);
    figure.rect(handle, pen.tinted());
    let down = vec2(0.0, 11.0);
    figure.arrow(handle.center() - down, handle.center() + down, pen);
}

/// Handles that hang straight down collide under short pieces.
fn ropes(figure: &mut Figure) {
    const LENGTHS: [u32; 3] = [1, 2, 4];
    figure.shows(60.0, 172.0, 520.0, 112.0);
    let label = say("Lay", "Pon");
    let presses = figure.buttons(label, &numerals(&LENGTHS), &[2, 0, 0, 1], 5);
    let makes_room = figure.switch(say("Make room", "Hacer sitio"), true);
    let lengths: Vec<_> = presses.iter().map(|&it| LENGTHS[it]).collect();
    let bridge = made_of(&lengths);
    let places = places(&bridge, SCALE);
    let mut hung = handles(&bridge, SCALE);
    if !makes_room {
        for (handle, piece) in hung.iter_mut().zip(&places) {
            handle.x = piece.center().x - handle.w / 2.0;
        }
    }

    figure.pieces(&bridge, DECK, BROWN);
    let mut leaning = 0;
    for (&piece, &handle) in places.iter().zip(&hung) {
        let leans = handle.center().x > piece.center().x;
        leaning += u32::from(leans);
        hang(figure, piece, handle, if leans { TEAL.thick() } else { GREY });
    }
    let mut shared = 0.0;
    for pair in hung.windows(2) {
        if let Some(both) = pair[0].intersect(pair[1]).filter(|it| it.w > 0.0) {
            shared += both.w;
            figure.rect(both, RED.wash(0.3));
            figure.cross(vec2(both.center().x, both.bottom()), RED.thick());
        }
    }

    if makes_room {
        let lefts: Vec<_> = hung.iter().map(|it| it.x.to_string()).collect();
        figure.lights("handles.rs#handles", "let x", lefts.join(", "));
    }
    figure.says(match leaning {
        _ if shared > 0.0 => say!(
            "Hung straight, the handles share [red:{shared} pixels], where a tap could mean either piece.",
            "Si cuelgan rectos, los botones comparten [red:{shared} píxeles], donde un toque valdría para dos piezas.",
        ),
        0 => say(
            "No handle is in another's way, so no rope has to lean.",
            "Ningún botón estorba a otro, así que ninguna cuerda se inclina.",
        ),
        1 => say(
            "[teal:One rope] leans, and each handle has a whole fingertip to itself.",
            "[teal:Una cuerda] se inclina, y en cada botón cabe un dedo entero.",
        ),
        _ => say!(
            "[teal:{leaning} ropes] lean, and each handle has a whole fingertip to itself.",
            "[teal:{leaning} cuerdas] se inclinan, y en cada botón cabe un dedo entero.",
        ),
    });
}

const LAST_TICK: usize = 40;

/// How far along its way a piece is in each tick, in percent, if it is taken
/// back after `undo` of them. `Motion` shows only its far cliff, which goes by
/// the same `chase` as the pieces.
fn chased(undo: usize) -> Vec<f32> {
    let goal = |gap| Bridge::new(Puzzle { gap, blocks: Vec::new() });
    let mut motion = Motion::new(&goal(0));
    let mut history = vec![motion.gap];
    for tick in 1..=LAST_TICK {
        motion.follow(&goal(if tick <= undo { 100 } else { 0 }));
        history.push(motion.gap);
    }
    history
}

/// The same by two fixed animations: from the tray, and from the bridge.
fn planned(undo: usize) -> Vec<f32> {
    const DURATION: f32 = 20.0;
    let percent = |ticks: usize| 100.0 * (ticks as f32 / DURATION).min(1.0);
    let out = (0..=undo).map(percent);
    let back = (0..LAST_TICK - undo).map(|ticks| 100.0 - percent(ticks));
    out.chain(back).collect()
}

/// A planned animation jumps when it is interrupted, and a chase turns round.
fn change_of_mind(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 195.0);
    let frame = Rect::new(45.0, 48.0, 420.0, 108.0);
    let plot = Plot::new(frame, 0.0..=LAST_TICK as f32, 0.0..=100.0);
    let tick_at = |point| plot.values(point).x.round().clamp(1.0, 24.0);
    let snap = |point| vec2(plot.at(tick_at(point), 0.0).x, 18.0);
    let label = say("When you press Undo", "Cuándo pulsas Deshacer");
    let stride = frame.w / LAST_TICK as f32;
    let handle = figure.handle_by(label, plot.at(6.0, 0.0), stride, snap);
    let undo = tick_at(handle) as usize;
    let chase = chased(undo);
    let plan = planned(undo);

    figure.y_axis(&plot, "%".into(), &[0.0, 50.0, 100.0]);
    figure.x_axis(&plot, say("ticks", "tics"), &[0.0, 10.0, 20.0, 30.0, 40.0]);
    let name = say("on the bridge", "en el puente");
    figure.text(
        plot.at(40.0, 100.0) - vec2(0.0, 9.0),
        name,
        GREY.small().right(),
    );
    figure.line(handle, vec2(handle.x, frame.bottom()), BLUE.thin());
    figure.dot(handle, BLUE.thick());
    figure.text(handle + vec2(22.0, 0.0), say("Undo", "Deshacer"), BLUE.left());
    let point = |(tick, &percent)| plot.at(tick as f32, percent);
    let line: Vec<_> = plan.iter().enumerate().map(point).collect();
    figure.path(&line, PINK.dashed().wide(2.0));
    for at in chase.iter().enumerate().map(point) {
        figure.dot(at, TEAL);
    }

    let now = figure.number(chase[undo], 0);
    let next = figure.number(chase[undo + 1], 0);
    figure.lights("#chase", "let next", format!("{now} → {next}"));
    figure.says(say!(
        "[teal:The chase] turns round where it is, at {now}% of the way.",
        "[teal:La persecución] da la vuelta donde está, al {now} % del camino.",
    ));
    let was = figure.number(plan[undo], 0);
    figure.says(if plan[undo] < plan[undo + 1] {
        say!(
            "[pink:The plan] jumps from {was}% to the bridge, where its way home starts.",
            "[pink:El plan] salta del {was} % al puente, donde empieza su viaje de vuelta.",
        )
    } else {
        say(
            "[pink:The plan] works too, since you let it finish.",
            "[pink:El plan] también funciona, porque lo dejaste terminar.",
        )
    });
}

/// A prediction: a piece starts where the ones before it end.
fn where_it_starts(figure: &mut Figure) {
    const TAKEN: usize = 1;
    figure.shows(50.0, 0.0, 300.0, 112.0);
    let before = made_of(&[2, 3, 1, 4]);
    let units = |x: f32| (((x - EDGE) / UNIT).round() as u32).min(GAP);
    let snap = |point: Vec2| vec2(SCALE.x(units(point.x) as f32), 46.0);
    let label = say("Your answer", "Tu respuesta");
    let mark = figure.handle_by(label, Vec2::ZERO, UNIT, snap);
    let guess = units(mark.x);

    figure.pieces(&before, 6.0, BROWN);
    figure.rect(Rect { y: 6.0, ..places(&before, SCALE)[TAKEN] }, RED.thick());
    let frame = Rect::new(EDGE, 60.0, GAP as f32 * UNIT, 26.0);
    let plot = Plot::new(frame, 0.0..=GAP as f32, 0.0..=1.0);
    let marks: Vec<_> = (0..=GAP).map(|mark| mark as f32).collect();
    figure.x_axis(&plot, say("units", "unidades"), &marks);
    figure.line(mark, vec2(mark.x, frame.bottom()), BLUE.dashed());
    figure.dot(mark, BLUE.thick());
    if !figure.is_answered() {
        return figure.says(say!(
            "You take back [red:the 3]. Put [blue:the mark] where the 4 then starts. Your mark is at {guess}.",
            "Quitas [red:el 3]. Pon [blue:la marca] donde empieza entonces el 4. Tu marca está en {guess}.",
        ));
    }
    let mut after = before.clone();
    after.take_back(TAKEN);
    let start = after.start_of(after.laid.len() - 1);
    figure.pieces(&after, 62.0, GREEN);
    figure.marks(guess == start);
    figure.says(if guess == start {
        say("Right.", "Correcto.")
    } else if guess == before.start_of(before.laid.len() - 1) {
        say(
            "No: it was there, but no position is kept.",
            "No: ahí estaba, pero no se guarda ninguna posición.",
        )
    } else if guess == before.start_of(TAKEN) {
        say(
            "No: the 1 slides in there, since the order is kept.",
            "No: ahí entra el 1, porque el orden se conserva.",
        )
    } else if guess == after.length() {
        say("No: that is where it ends.", "No: ahí es donde termina.")
    } else {
        say(
            "No: add up the pieces that are left before it.",
            "No: suma las piezas que quedan antes.",
        )
    });
    figure.says(say!(
        "[green:The 4] starts at {start}, where the 2 and the 1 end.",
        "[green:El 4] empieza en {start}, donde terminan el 2 y el 1.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_block_asks_a_new_question() {
        let mut trial = Trial::of(take_apart);
        trial.says("how to make 4").says("2 ways");
        trial.presses("Lay", &[4, 3]).says("how to make 1").says("one way");
        trial.presses("Lay", &[4, 3, 1]).says("6 + 3 + 1 = 10");
        trial.presses("Lay", &[4, 2]).says("too long by 3");
        trial.presses("Lay", &[4, 4]).says("The 6 is already laid");
    }

    #[test]
    fn only_places_let_both_fours_be_laid() {
        let mut trial = Trial::of(two_fours);
        trial.says("both 4s have left");
        trial.presses("Tap place", &[2, 2]).says("only the one");
        trial.presses("Tap place", &[2, 0]).says("both are laid");
    }

    #[test]
    fn kept_positions_leave_a_hole() {
        let mut trial = Trial::of(close_up);
        trial.says("is 6 long").says("reaches 10").lights("self.laid.remove");
        trial.presses("Take back", &[2, 2]).says("both bridges show it");
        trial.presses("Take back", &[2, 2, 2]).lights("let there");
    }

    #[test]
    fn one_block_has_one_number_in_the_tray_and_another_on_the_bridge() {
        let mut trial = Trial::of(what_a_tap_means);
        trial.drags("The tap", SCALE.piece(1, 6).center()).says("Remove(1)");
        trial.drags("The tap", slot(4).center()).says("Pick(4), though");
        trial.drags("The tap", UNDO.center()).lights("UNDO.contains");
        trial.drags("The tap", vec2(500.0, 220.0)).says("no move");
    }

    #[test]
    fn short_pieces_need_leaning_ropes() {
        let mut trial = Trial::of(ropes);
        trial.says("ropes lean").sets("Make room", 0.0).says("share");
        trial.presses("Lay", &[2, 1, 2]).says("no rope has to lean");
    }

    #[test]
    fn the_plan_jumps_unless_it_has_finished() {
        let mut trial = Trial::of(change_of_mind);
        trial.says("at 74% of the way").says("jumps from 30%");
        trial.drags("When you press Undo", vec2(400.0, 20.0)).says("works too");
        assert!(chased(6)[6..].is_sorted_by(|was, now| was >= now));
    }

    #[test]
    fn only_the_end_of_the_pieces_before_is_right() {
        let mut trial = Trial::of(where_it_starts);
        let is_right = |units: &u32| {
            let at = vec2(SCALE.x(*units as f32), 46.0);
            trial.drags("Your answer", at).is_right()
        };
        assert_eq!((0..=GAP).filter(is_right).collect::<Vec<_>>(), [3]);
    }
}
