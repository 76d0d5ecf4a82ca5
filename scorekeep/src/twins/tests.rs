use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use scorekeep_mahjong::one_suit::Hand;

use super::assert_all_paths_agree;
use super::inputs::{self, BULK_GAME_SPELLINGS, cuts, spoilt};
use crate::bowling::Games;
use crate::input::{Blanking, Bulk, Task};
use crate::mahjong::Scores;
use crate::output::{Buffer, Mode};
use crate::simd::{Level, levels};

fn bulk(task: &impl Task, level: Level) -> Box<dyn Bulk> {
    task.bulk(level, Mode::Bare).unwrap()
}

fn tenpin() -> Games {
    Games::new(Default::default(), None, false)
}

/// How many bytes of `text` the bulk path answers by itself, and its answers.
fn in_bulk(task: &impl Task, level: Level, text: &str) -> (usize, Vec<u8>) {
    let (mut bulk, mut answers) = (bulk(task, level), Buffer::default());
    let answer = |text: &[u8]| bulk.answer(text, &mut answers).bytes;
    let bytes = Blanking::new(level).answer(text.as_bytes(), answer);
    (bytes, answers.as_bytes().into())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(77),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn bowling(
        input in spoilt(inputs::games()),
        cuts in cuts(),
        options in select(vec!["", " --strict", " --notation counted", " --notation pins", " --notation marks", " --json"]),
    ) {
        assert_all_paths_agree("bowling", &input, &cuts);
        assert_all_paths_agree(&format!("bowling --keep-going{options}"), &input, &cuts);
    }

    #[test]
    fn mahjong(input in spoilt(inputs::hands()), cuts in cuts()) {
        assert_all_paths_agree("mahjong --keep-going", &input, &cuts);
        assert_all_paths_agree("mahjong --json", &input, &cuts);
    }

    #[test]
    fn riichi(input in spoilt(inputs::riichi_hands()), cuts in cuts(), options in select(vec!["", " --tsumo --dora 1p"])) {
        assert_all_paths_agree(&format!("riichi --keep-going{options}"), &input, &cuts);
    }

    #[test]
    fn shelf(input in spoilt(inputs::shelves()), clean in inputs::shelves(), cuts in cuts()) {
        assert_all_paths_agree("shelf", &input, &cuts);
        assert_all_paths_agree("shelf --json", &input, &cuts);
        assert_all_paths_agree("shelf --idle keep", clean.as_bytes(), &cuts);
        assert_all_paths_agree("shelf --no-count", clean.split_once('\n').unwrap().1.as_bytes(), &cuts);
    }

    #[test]
    fn arbitrary_bytes(
        input in vec(prop_oneof![any::<u8>(), select(&b"0123456789 \n\rX/-|#m\xFF\xFE"[..])], 0..200),
        cuts in cuts(),
        command in select(vec!["bowling", "bowling leave", "bowling --variant fivepin", "mahjong", "mahjong waits", "riichi", "shelf", "shelf --no-count"]),
        mode in select(vec!["", " --json", " --explain"]),
    ) {
        assert_all_paths_agree(&format!("{command} --keep-going{mode}"), &input, &cuts);
    }

    /// Agreement would prove nothing if the bulk path left everything to the plain reader.
    #[test]
    fn the_bulk_path_answers_games_by_itself(
        games in vec((inputs::game(), 0..BULK_GAME_SPELLINGS), 1..30),
        ending in select(vec!["\r\n", " # é # 7\n", "\r", "\u{A0}\u{3000}\n"]),
    ) {
        // The bulk path takes `||` only at the very end of a line.
        let end = |line: String| match line.ends_with("||") { true => line + "\r\n", false => line + ending };
        let lines = games.iter().map(|(game, spelling)| end(inputs::spell_game(game, *spelling)));
        let text = lines.collect::<String>() + "\n";
        let totals: String = games.iter().map(|(game, _)| format!("{}\n", game.total())).collect();
        for level in levels() {
            prop_assert_eq!(in_bulk(&tenpin(), level, &text), (text.len(), totals.clone().into()));
        }
    }
}

#[cfg(target_arch = "aarch64")]
#[test]
fn neon_is_among_the_levels_tested() {
    assert!(levels().any(|level| matches!(level, Level::Neon(_))));
}

#[test]
fn every_tenth_frame_in_pins_and_in_marks() {
    let pins: Vec<String> = (0..=11)
        .map(|pins| format!(" {pins}"))
        .chain([String::new()])
        .collect();
    let marks: Vec<String> = ["", "X", "/", "-", "0", "1", "5", "9", " ", "|", "||"]
        .map(Into::into)
        .into();
    let splits: Vec<String> = ["", "(", ")", "(5)", "5", "0", "/", " ", "||"]
        .map(Into::into)
        .into();
    for (starts, balls, length) in [
        (
            [
                "0 10 0 0 0 0 0 0 0 0 0 0 0 0 0 0 10",
                "10 10 10 10 10 10 10 10 3 7",
            ],
            pins,
            3,
        ),
        (["XXXXXXXX-/", "X|X|X|X|X|X|X|X|72|"], marks, 4),
        (["XXXXXXXX(7)/", "X X X X X X X X (7)2 "], splits, 4),
    ] {
        let mut games: Vec<String> = starts.map(Into::into).into();
        for _ in 0..length {
            games = games
                .iter()
                .flat_map(|game| balls.iter().map(move |ball| format!("{game}{ball}")))
                .collect();
        }
        for game in games {
            let plain = game
                .parse::<scorekeep_bowling::Game>()
                .ok()
                .filter(|game| game.is_complete());
            for level in levels() {
                let (bytes, answer) = in_bulk(&tenpin(), level, &format!("{game}\n"));
                let expected = plain.as_ref().map(|game| format!("{}\n", game.total()));
                assert!(
                    bytes == 0 || Some(answer) == expected.map(Into::into),
                    "{game}"
                );
            }
        }
    }
}

#[test]
fn a_batch_of_hands_stops_at_any_stray_byte() {
    let clean = b"22233355777888\n".repeat(33);
    for level in levels() {
        let mut bulk = bulk(&Scores, level);
        for (at, byte) in (30..45).flat_map(|at| (0..=u8::MAX).map(move |byte| (at, byte))) {
            let mut text = clean.clone();
            text[at] = byte;
            let line = str::from_utf8(&text[30..45]).ok();
            let hand = line.and_then(|line| line.strip_suffix('\n')?.parse::<Hand>().ok());
            let answered = bulk.answer(&text, &mut Buffer::default()).lines;
            let expected = if hand.is_some() { 33 } else { 2 };
            assert_eq!(answered, expected, "{level:?} {at} {byte}");
        }
    }
}

#[test]
fn every_choice_of_fourteen_digits() {
    let mut hands = vec![Vec::new()];
    for _ in 0..14 {
        let grown = |hand: Vec<u8>| {
            (hand.last().copied().unwrap_or(0)..=9).map(move |tile| [&hand[..], &[tile]].concat())
        };
        hands = hands.into_iter().flat_map(grown).collect();
    }
    assert_eq!(hands.len(), 817_190);
    let mut bulks: Vec<_> = levels().map(|level| bulk(&Scores, level)).collect();
    let mut answers = Buffer::default();
    for tiles in hands {
        // Enough copies for a whole batch and for the line after it.
        let text = tiles
            .iter()
            .map(|tile| b'0' + tile)
            .chain([b'\n'])
            .collect::<Vec<_>>()
            .repeat(33);
        let plain = Hand::from_numbers(&tiles)
            .map_or(Vec::new(), |hand| [b'0' + hand.score(), b'\n'].repeat(33));
        for bulk in &mut bulks {
            answers.clear();
            bulk.answer(&text, &mut answers);
            assert_eq!(answers.as_bytes(), plain, "{tiles:?}");
        }
    }
}
