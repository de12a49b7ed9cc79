use crate::demand;
use crate::garden::sounds::{JINGLE, placed};
use macroquad::math::{Vec2, vec2};

const EAR: Vec2 = vec2(500.0, 300.0);

#[test]
fn it_fades_but_never_away() {
    let volume = |far: f32| placed(JINGLE, EAR + vec2(0.0, far), EAR).volume;
    let heard = [0.0, 100.0, 400.0, 1000.0].map(volume);
    demand!(
        heard[3] > 0.02,
        "A coin 1000 away cannot be found by ear. From 0, 100, 400 and 1000 away, the volumes are {heard:?}.",
        "Una moneda a 1000 no se puede encontrar de oído. A 0, 100, 400 y 1000, los volúmenes son {heard:?}.",
    );
    demand!(
        heard[0] == 1.0 && heard.is_sorted_by(|near, far| near > far),
        "From 0, 100, 400 and 1000 away, the volume should fall from 1, and is {heard:?}.",
        "A 0, 100, 400 y 1000, el volumen debería bajar desde 1, y es {heard:?}.",
    );
}

#[test]
fn it_comes_from_its_own_side() {
    let pan = |across: f32| placed(JINGLE, EAR + vec2(across, 150.0), EAR).pan;
    let heard = [-200.0, -40.0, 0.0, 40.0, 200.0].map(pan);
    demand!(
        heard[2] == 0.0 && heard.is_sorted_by(|left, right| left < right),
        "A coin that passes from left to right pans like this: {heard:?}. Some of that is in the wrong ear.",
        "Una moneda que pasa de izquierda a derecha suena con este panorama: {heard:?}. Parte va al oído equivocado.",
    );
}
