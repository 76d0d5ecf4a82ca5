//! Who is the same person, or the same team.

use std::fmt;
use std::hash::{Hash, Hasher};

use unicode_normalization::UnicodeNormalization;

use crate::text::{Piece, harmless};

/// A name as it was written. Two are equal if they differ only in case, runs of spaces, characters
/// without width, the kind of apostrophe or Unicode form.
///
/// ```
/// use scorekeep_core::Name;
///
/// let name = Name::new(" Zoë  O’Neil");
/// assert_eq!(name.as_str(), "Zoë O’Neil");
/// assert_eq!(name, Name::new("ZOE\u{308} O'NEIL"));
/// assert_ne!(name, Name::new("Zoe O'Neil"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Name {
    shown: Box<str>,
    key: Box<str>,
}

impl Name {
    /// Any text is a name, though it may be an [empty](Self::is_empty) one.
    pub fn new(written: &str) -> Self {
        let is_unseen =
            |at: usize, character| Self::ignores(character) && !shapes_neighbours(written, at);
        let visible = written
            .char_indices()
            .filter(|&(at, character)| !is_unseen(at, character));
        let visible = String::from_iter(visible.map(|(_, character)| character));
        let shown = harmless(&Vec::from_iter(visible.split_whitespace()).join(" "));
        let letters = shown.chars().filter(|&character| !Self::ignores(character));
        let plain = letters.map(with_plain_apostrophe).nfkc();
        // By way of capitals, ß meets ss and a final sigma meets the other.
        let small = plain
            .flat_map(char::to_uppercase)
            .flat_map(char::to_lowercase);
        Self {
            key: small.collect(),
            shown: shown.into(),
        }
    }

    /// Whether `character` is no part of a name: a space or joiner without width, a mark of
    /// direction, or a soft hyphen.
    pub fn ignores(character: char) -> bool {
        matches!(
            character,
            '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}'
        )
    }

    /// The name to show: on one line, with nothing in it that could drive a terminal.
    pub fn as_str(&self) -> &str {
        &self.shown
    }

    /// What is the same in all its spellings. It may change in any release, so don't store it.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Whether nothing visible was written.
    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    /// The name for use in a message.
    pub fn quoted(&self) -> String {
        Piece::new(&self.shown).quoted()
    }
}

/// Whether a joiner stands `at` this place between Persian letters, say, or the parts of an emoji.
fn shapes_neighbours(text: &str, at: usize) -> bool {
    let can_be_shaped = |neighbour: char| {
        !(neighbour.is_ascii() || neighbour.is_whitespace() || Name::ignores(neighbour))
    };
    let after = text[at..].strip_prefix(['\u{200C}', '\u{200D}']);
    text[..at].ends_with(can_be_shaped)
        && after.is_some_and(|after| after.starts_with(can_be_shaped))
}

fn with_plain_apostrophe(character: char) -> char {
    match character {
        '’' | '‘' | 'ʼ' | 'ʻ' | '′' | '´' | '`' | '｀' => '\'',
        _ => character,
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.shown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_are_equal() {
        for (one, other) in [
            ("Zoë", "Zoe\u{308}"),
            ("O'Neil", "o’neil"),
            ("O´Neil", "OʼNeil"),
            ("Ana Reyes", "\u{FEFF}Ana\u{A0} \u{200B}Reyes\n"),
            ("Ana", "Ａｎａ"),
            ("前田　さくら", "前田 さくら"),
            ("ｶﾞｸ", "ガク"),
            ("Strauß", "STRAUSS"),
            ("Νίκος", "ΝΊΚΟΣ"),
        ] {
            assert_eq!(Name::new(one), Name::new(other));
        }
    }

    #[test]
    fn other_letters_make_another_name() {
        for (one, other) in [
            ("Zoë", "Zoe"),
            ("O'Neil", "ONeil"),
            ("Ana Lee", "Analee"),
            ("\u{E000}田", "\u{E001}田"),
        ] {
            assert_ne!(Name::new(one), Name::new(other));
        }
    }

    #[test]
    fn a_joiner_is_shown_only_where_it_changes_the_look() {
        for shaped in ["علی\u{200C}رضا", "Bea 👩\u{200D}🔬"] {
            assert_eq!(Name::new(shaped).as_str(), shaped);
            assert_eq!(
                Name::new(shaped),
                Name::new(&shaped.replace(Name::ignores, ""))
            );
        }
        assert_eq!(Name::new("\u{200D}An\u{200C}a é\u{200D}").as_str(), "Ana é");
    }

    #[test]
    fn a_name_is_the_same_when_it_is_read_back() {
        let name = Name::new("A\x17na\u{E000}");
        assert_eq!(Name::new(name.as_str()), name);
    }

    #[test]
    fn a_name_cannot_drive_a_terminal() {
        assert_eq!(Name::new("A\x1b[2J\r\nB\u{202E}").as_str(), "A�[2J B�");
        assert!(Name::new(" \u{200B}\t").is_empty());
    }
}
