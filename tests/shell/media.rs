//! Files as editors save them. Those in `files/` were written by ImageMagick,
//! SoX, oggenc, opusenc and Tiled; `turned.png` is Tiled's own picture of its map.

use games_inside_out::media::{Asset, Map};
use games_inside_out::shell::{Lang, Phrase};
use macroquad::math::{ivec2, vec2};
use proptest::prelude::*;

fn file(name: &'static str) -> Asset {
    let path = tests::repository("tests/shell/files").join(name);
    Asset { name, bytes: std::fs::read(path).unwrap().leak() }
}

fn edited(name: &'static str, edit: impl Fn(&str) -> String) -> Asset {
    let text = edit(str::from_utf8(file(name).bytes).unwrap());
    Asset { name, bytes: text.leak().as_bytes() }
}

fn why<T>(result: Result<T, Phrase>) -> String {
    result.err().expect("it should be refused").text(Lang::En).to_owned()
}

#[test]
fn a_png_is_the_same_however_it_was_saved() {
    let plain = file("tiles.png").image().unwrap().bytes;
    for name in ["indexed.png", "deep.png", "interlaced.png"] {
        assert_eq!(file(name).image().unwrap().bytes, plain, "{name}");
    }
    assert_eq!(file("grey.png").image().unwrap().bytes.len(), plain.len());
}

#[test]
fn a_picture_that_will_not_do_is_named() {
    assert!(
        why(file("photo.png").image())
            .starts_with("cannot use photo.png: it is not a whole PNG")
    );
    assert!(
        why(file("wide.png").image())
            .contains("wide.png: a picture may be at most 4096")
    );
}

#[test]
fn an_ogg_is_as_long_as_its_wav_and_sounds_like_it() {
    let wav = file("tone.wav").sound().samples().unwrap();
    let ogg = file("tone.ogg").sound().samples().unwrap();
    assert_eq!((ogg.rate, ogg.pairs.len()), (wav.rate, wav.pairs.len()));
    let levels = wav.pairs.as_flattened().iter().zip(ogg.pairs.as_flattened());
    let errors: Vec<f32> = levels.map(|(a, b)| a - b).collect();
    assert!(
        tests::sounds::peak(wav.pairs.as_flattened()) > 0.4
            && tests::sounds::peak(&errors) < 0.05
    );
}

#[test]
fn a_sound_that_will_not_do_says_what_would() {
    assert!(
        why(file("opus.ogg").sound().samples()).contains("Opus will not do")
    );
    assert!(
        why(file("photo.png").sound().samples())
            .contains("neither WAV nor Ogg")
    );
}

fn read(tmx: Asset) -> Result<Map, Phrase> {
    Map::read(
        tmx,
        &[
            file("tiles.png"),
            file("spaced.tsx"),
            file("spaced.png"),
            file("tall.png"),
        ],
    )
}

#[test]
fn a_map_looks_as_it_does_in_tiled() {
    let ours = read(file("turned.tmx")).unwrap().picture.bytes;
    let theirs = file("turned.png").image().unwrap().bytes;
    assert_eq!(ours.len(), theirs.len());
    assert!(ours.iter().zip(theirs).all(|(a, b)| a.abs_diff(b) <= 2));
}

#[test]
fn a_map_is_the_same_however_it_was_saved() {
    let facts = |tmx| {
        let map = read(tmx).unwrap();
        (
            map.size,
            map.cells("walls"),
            map.places("start"),
            map.places("tree"),
            map.picture.bytes,
        )
    };
    let plain = facts(file("turned.tmx"));
    assert_eq!(
        (plain.0, &plain.1),
        (ivec2(4, 3), &Some(vec![ivec2(3, 0), ivec2(0, 2)]))
    );
    assert_eq!(
        (&plain.2, &plain.3),
        (&vec![vec2(1.5, 0.5)], &vec![vec2(2.5, 1.5); 2])
    );
    for tmx in [
        file("zlib.tmx"),
        file("gzip.tmx"),
        file("infinite.tmx"),
        edited("turned.tmx", |it| {
            format!("\u{feff}{}", it.replace('\n', "\r\n"))
        }),
        edited("turned.tmx", |it| {
            it.replace("\"tiles.png", "\"..\\My art\\Tiles.PNG")
        }),
    ] {
        assert!(facts(tmx) == plain, "{}", tmx.name);
    }
}

#[test]
fn a_map_that_will_not_do_is_named_with_the_cause() {
    for (old, new, cause) in [
        ("\"tiles.png", "\"grass.png", "it needs grass.png"),
        ("spaced.tsx", "lost.tsx", "it needs lost.tsx"),
        ("orthogonal", "isometric", "must be orthogonal"),
        (
            "name=\"Walls\"",
            "name=\"Walls\" offsetx=\"3\"",
            "\"Walls\" has an offset",
        ),
        (
            "encoding=\"csv\"",
            "encoding=\"base64\" compression=\"zstd\"",
            "to CSV",
        ),
        ("<map ", "{\"map\": <", "not as JSON"),
        (
            "tilewidth=\"8\" tileheight=\"8\" infinite",
            "tilewidth=\"2000\" tileheight=\"8\" infinite",
            "to 4096",
        ),
    ] {
        let why = why(read(edited("turned.tmx", |it| it.replace(old, new))));
        assert!(
            why.starts_with("cannot use turned.tmx: ") && why.contains(cause),
            "{why}"
        );
    }
}

proptest! {
    #![proptest_config(tests::seeded(300))]

    #[test]
    fn a_file_that_is_cut_short_never_panics(share in 0.0..1.0_f64) {
        let cut = |name| {
            let bytes = file(name).bytes;
            Asset { name, bytes: &bytes[..(bytes.len() as f64 * share * 0.9) as usize] }
        };
        prop_assert!(cut("tiles.png").image().is_err());
        prop_assert!(read(cut("turned.tmx")).is_err());
        prop_assert!(cut("tone.ogg").sound().samples().is_err());
    }
}
