//! The sentence under a picture, with its `[red:colours]` and its code.

use crate::pen::FOR_WORDS;
use serde::Serialize;

const PLAIN: &str = "";
const CODE: &str = "code";

/// Its pieces, in order. No piece is empty, and no two plain ones are together.
#[derive(Default, PartialEq, Serialize)]
pub(crate) struct Sentence(Vec<Piece>);

#[derive(PartialEq, Serialize)]
struct Piece {
    /// `PLAIN`, `CODE`, or the name of a pen.
    look: &'static str,
    words: String,
}

impl Sentence {
    /// Goes on, after a space.
    pub fn add(&mut self, marked: &str) {
        if !self.0.is_empty() {
            self.push(PLAIN, " ");
        }
        for (index, words) in marked.split('`').enumerate() {
            let is_code = index % 2 == 1;
            if is_code {
                self.push(CODE, words);
            } else {
                // Spanish puts a space before a %, and no line may end there.
                self.push_colored(&words.replace(" %", "\u{a0}%"));
            }
        }
    }

    fn push_colored(&mut self, words: &str) {
        let Some((before, rest)) = words.split_once('[') else {
            return self.push(PLAIN, words);
        };
        let marked = rest.split_once(']').and_then(|(inside, after)| {
            let (name, inside) = inside.split_once(':')?;
            let pen = FOR_WORDS.iter().find(|pen| pen.name == name)?;
            Some((pen, inside, after))
        });
        let Some((pen, inside, after)) = marked else {
            panic!("no colour is named in `[{rest}`");
        };
        self.push(PLAIN, before);
        self.push(pen.name, inside);
        self.push_colored(after);
    }

    fn push(&mut self, look: &'static str, words: &str) {
        if words.is_empty() {
            return;
        }
        match self.0.last_mut() {
            Some(last) if last.look == PLAIN && look == PLAIN => {
                last.words += words;
            }
            _ => self.0.push(Piece { look, words: words.to_owned() }),
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Sentence {
    /// The words alone.
    pub fn plain(&self) -> String {
        self.0.iter().map(|piece| piece.words.as_str()).collect()
    }

    /// As a still has it. `book/theme/figure-parts.js` makes the same elements.
    pub fn html(&self) -> String {
        let html = horrorshow::html! {
            @ for Piece { look, words } in &self.0 {
                @ if *look == PLAIN {
                    : words;
                } else if *look == CODE {
                    code : words;
                } else {
                    b(class = look) : words;
                }
            }
        };
        html.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::Sentence;

    fn sentence(parts: &[&str]) -> Sentence {
        let mut sentence = Sentence::default();
        for part in parts {
            sentence.add(part);
        }
        sentence
    }

    #[test]
    fn it_has_colours_and_code_and_the_rest_stays_text() {
        let it = sentence(&["[red:1 < 2], so `a[0] <b>` & [blue:you]"]);
        assert_eq!(
            it.html(),
            "<b class=\"red\">1 &lt; 2</b>, so <code>a[0] &lt;b&gt;</code> \
             &amp; <b class=\"blue\">you</b>"
        );
        assert_eq!(it.plain(), "1 < 2, so a[0] <b> & you");
    }

    #[test]
    fn its_pieces_are_the_nodes_that_a_browser_makes_of_it() {
        let it = sentence(&["`a`[red:b] c.", "D.", "[red:E]"]);
        let words: Vec<_> = it.0.iter().map(|piece| &piece.words).collect();
        assert_eq!(words, ["a", "b", " c. D. ", "E"]);
    }

    #[test]
    fn a_number_keeps_its_per_cent_sign() {
        let it = sentence(&["[red:43 %] de `7 % 2`"]);
        assert_eq!(it.plain(), "43\u{a0}% de 7 % 2");
    }

    #[test]
    #[should_panic = "no colour is named in `[mauve:it]`"]
    fn an_unknown_colour_is_refused() {
        sentence(&["[mauve:it]"]);
    }
}
