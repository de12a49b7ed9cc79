use crate::demand;
use games_inside_out::bridge::expedition::Fraction;

#[test]
fn unlike_planks_have_a_part_in_common() {
    for (lengths, due) in
        [([12, 6], 6), ([12, 8], 4), ([8, 9], 1), ([18, 24], 6)]
    {
        let part = Fraction::common_part(lengths);
        demand!(
            part == due,
            "The longest part that measures planks of {lengths:?} \
             twenty-fourths, and the whole, is {due}. The child's ruler is \
             marked every {part}.",
            "La parte más larga que mide tablones de {lengths:?} \
             veinticuatroavos, y el entero, es {due}. La regla de la niña \
             tiene una marca cada {part}.",
        );
    }
}

#[test]
fn one_length_has_several_names() {
    for (part, due) in [(12, "1/2"), (6, "2/4"), (4, "3/6")] {
        let name = Fraction::in_parts(12, part).to_string();
        demand!(
            name == due,
            "Half a bridge, counted in parts of {part} twenty-fourths, is \
             {due}. The child reads {name}.",
            "Medio puente, contado en partes de {part} veinticuatroavos, es \
             {due}. La niña lee {name}.",
        );
    }
}

#[test]
fn a_plank_bears_its_shortest_name() {
    for (length, due) in
        [(18, "3/4"), (16, "2/3"), (9, "3/8"), (24, "1"), (30, "5/4")]
    {
        let name = Fraction::of(length).to_string();
        demand!(
            name == due,
            "A plank of {length} twenty-fourths should say {due}, and says \
             {name}.",
            "Un tablón de {length} veinticuatroavos debería decir {due}, y \
             dice {name}.",
        );
    }
}
