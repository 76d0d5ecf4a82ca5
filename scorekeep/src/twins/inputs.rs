//! Generated input for each task: clean, spoilt or arbitrary.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use scorekeep_bowling::Game;
use scorekeep_mahjong::one_suit::Hand;

fn joined(items: impl IntoIterator<Item = impl ToString>, gap: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(gap)
}

/// Complete games, rich in strikes, spares and misses.
pub fn game() -> impl Strategy<Value = Game> {
    vec(prop_oneof![2 => 0u8..=10, 1 => Just(0), 1 => Just(10)], 21).prop_map(|attempts| {
        let mut game = Game::new();
        for pins in attempts {
            if let Some(turn) = game.turn() {
                game.roll(pins.min(turn.standing())).unwrap();
            }
        }
        game
    })
}

/// The spellings below this number are those that the bulk path reads.
pub const BULK_GAME_SPELLINGS: u8 = 10;

pub fn spell_game(game: &Game, spelling: u8) -> String {
    let count = game.balls().len();
    let marks = game.to_string();
    let pins = |gap| joined(game.balls().iter().map(|ball| ball.pins()), gap);
    match spelling {
        0 => format!("{count}\n{}", pins(" ")),
        1 => format!("{count} {} ", pins("\t")),
        2 => pins(", "),
        3 => marks,
        4 => marks.replace(' ', "").to_lowercase(),
        5 => marks.replace(' ', " | ").replace('-', "F"),
        6 => marks.replace(' ', ", "),
        7 => marks.replace(' ', "|") + "||",
        8 => {
            let extra = game
                .balls()
                .iter()
                .filter(|ball| ball.turn().is_extra())
                .count();
            let (frames, extra) = marks.split_at(marks.len() - extra);
            format!("{}||{extra}", frames.replace(' ', "|"))
        }
        9 => marks.replace('1', "(1)").replace('8', "(8)"),
        10 => marks.replace('-', "0"),
        11 => joined(game.balls(), " "),
        12 => pins("\n"),
        13 => format!("[{}]", pins(", ")),
        _ => format!("{count}\n{}", pins("\n")),
    }
}

pub fn games() -> impl Strategy<Value = String> {
    let one_spelling =
        (vec(game(), 1..40), 0..BULK_GAME_SPELLINGS).prop_map(|(games, spelling)| {
            joined(games.iter().map(|game| spell_game(game, spelling)), "\n")
        });
    let mixed = vec(
        (game(), 0u8..15).prop_map(|(game, spelling)| spell_game(&game, spelling)),
        1..12,
    );
    prop_oneof![one_spelling, mixed.prop_map(|games| games.join("\n"))]
}

/// The tiles of winning hands, in any order.
pub fn hand() -> impl Strategy<Value = Vec<u8>> {
    let set = (1u8..=9, any::<bool>()).prop_map(|(low, is_sequence)| {
        if is_sequence && low < 8 {
            [low, low + 1, low + 2]
        } else {
            [low; 3]
        }
    });
    let tiles =
        (vec(set, 4), 1u8..=9).prop_map(|(sets, pair)| [sets.as_flattened(), &[pair; 2]].concat());
    tiles
        .prop_filter("a fifth copy", |tiles| Hand::from_numbers(tiles).is_ok())
        .prop_shuffle()
}

pub fn hands() -> impl Strategy<Value = String> {
    let spellings = vec![
        ("", "", ""),
        ("", "", ""),
        ("", "", "p"),
        ("", " ", ""),
        ("[", ", ", "]"),
        ("", "\u{3000}", "s # 1"),
    ];
    (vec(hand(), 1..120), select(spellings)).prop_map(|(hands, (open, gap, close))| {
        joined(
            hands
                .iter()
                .map(|tiles| format!("{open}{}{close}", joined(tiles, gap))),
            "\n",
        )
    })
}

pub fn riichi_hands() -> impl Strategy<Value = String> {
    let line = (hand(), 0..4).prop_map(|(tiles, spelling)| match spelling {
        0 => format!(r#"{{"hand": "{}s", "seat": "e"}}"#, joined(tiles, "")),
        1 => "11m 234567p 406s (777z) # open".into(),
        _ => joined(tiles, "") + "p",
    });
    vec(line, 1..20).prop_map(|lines| lines.join("\n"))
}

/// Long enough for labels of four digits, and some with long runs at one end or without takes.
pub fn shelves() -> impl Strategy<Value = String> {
    let kinds: Vec<&[u8]> = vec![
        &[1, 2, 3, 4],
        &[1, 2, 3, 4],
        &[1, 3],
        &[2, 4],
        &[1, 2],
        &[3, 4],
    ];
    let run = select(kinds).prop_flat_map(|kinds| vec(select(kinds), 1..1200));
    let miscount = prop_oneof![4 => Just(0), 1 => -300isize..3];
    (
        vec(run, 1..5),
        select(vec![" ", " ", "\n", " \t", " # é\n", "\u{A0}", "#1#\n"]),
        miscount,
    )
        .prop_map(|(runs, gap, miscount)| {
            let commands = runs.concat();
            format!(
                "{}\n{}",
                commands.len().saturating_add_signed(miscount),
                joined(commands, gap)
            )
        })
}

/// `clean` as files come: with any line ending, and often with a few bytes changed.
pub fn spoilt(clean: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<u8>> {
    let slips =
        "0 1 2 3 5 9 10 11 21 X / - | || , _ # : ( ) (8) [ ] m \t \n \r \n\n １ \u{A0} \u{FEFF} \0";
    let slip = prop_oneof![
        6 => select(slips.split(' ').chain([" ", " ", ""]).collect::<Vec<_>>()).prop_map(Vec::from),
        1 => vec(any::<u8>(), 0..3),
    ];
    let edits = vec((any::<Index>(), 0usize..3, slip), 0..6);
    (
        clean,
        select(vec!["\n", "\n", "\n", "\r\n", "\r\n", "\r", " # 7\n"]),
        any::<bool>(),
        edits,
    )
        .prop_map(|(clean, ending, is_ended, edits)| {
            let mut bytes = (clean + if is_ended { "\n" } else { "" })
                .replace('\n', ending)
                .into_bytes();
            for (at, removed, slip) in edits {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + removed), slip);
            }
            bytes
        })
}

pub fn cuts() -> impl Strategy<Value = Vec<usize>> {
    vec(prop_oneof![1usize..8, 1usize..1500], 1..5)
}
