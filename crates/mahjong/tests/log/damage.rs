//! Any damage to a log gets an error that points into it, or changes nothing that matters.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{MJAI_THREE, TENHOU_FOUR, read};

/// What may stand in for a number, a tile or a word.
const PIECES: [&str; 24] = [
    "",
    "0",
    "1",
    "3",
    "4",
    "60",
    "44",
    "53",
    "-1",
    "255",
    "18446744073709551615",
    "null",
    "[]",
    "東",
    "5mr",
    "N",
    "r60",
    "f44",
    "a",
    "p444444",
    "hora",
    "reach",
    "kita",
    "ryukyoku",
];

#[derive(Clone, Debug)]
enum Damage {
    Replace(Index, &'static str),
    /// One word or number in place of another.
    Copy(Index, Index),
    /// All from one bracket to a later one like it, such as an event or a list.
    Drop(Index),
    Repeat(Index),
    Cut(Index),
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        (any::<Index>(), select(&PIECES[..])).prop_map(|(at, piece)| Damage::Replace(at, piece)),
        any::<(Index, Index)>().prop_map(|(from, to)| Damage::Copy(from, to)),
        any::<Index>().prop_map(Damage::Drop),
        any::<Index>().prop_map(Damage::Repeat),
        any::<Index>().prop_map(Damage::Cut),
    ]
}

fn damaged(text: &str, damage: &Damage) -> String {
    let place = |part: &str| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        start..start + part.len()
    };
    let words = text.split(|each: char| !each.is_alphanumeric() && each != '_');
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let parts = Vec::from_iter(text.split_inclusive(if text == MJAI_THREE { '{' } else { '[' }));
    let word = |at: &Index| words[at.index(words.len())];
    let part = |at: &Index| parts[at.index(parts.len())];
    let (old, new) = match damage {
        Damage::Replace(at, piece) => (place(word(at)), piece.to_string()),
        Damage::Copy(from, to) => (place(word(to)), word(from).into()),
        Damage::Drop(at) => (place(part(at)), String::new()),
        Damage::Repeat(at) => (place(part(at)), part(at).repeat(2)),
        Damage::Cut(at) => (place(word(at)).start..text.len(), String::new()),
    };
    [&text[..old.start], &new, &text[old.end..]].concat()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_log_is_refused_at_its_place_or_scores_the_same(is_mjai: bool, damage in damage()) {
        let whole = if is_mjai { MJAI_THREE } else { TENHOU_FOUR };
        let text = damaged(whole, &damage);
        match read(&text) {
            Err(error) => prop_assert!(error.span().is_none_or(|span| text.get(span).is_some())),
            Ok(log) => {
                let sound = read(whole).unwrap().into_game();
                for (hand, was) in log.game().hands().iter().zip(sound.hands()) {
                    prop_assert_eq!(hand.transfers(), was.transfers());
                }
                for turn in log.game().players().flat_map(|player| log.turns(player)) {
                    prop_assert!(turn.view.hand().is_ok());
                }
            }
        }
    }
}
