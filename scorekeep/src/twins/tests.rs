use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use scorekeep_mahjong::one_suit::Hand;

use super::inputs::{self, BULK_GAME_SPELLINGS, cuts, spoilt};
use super::{assert_all_paths_agree, work};
use crate::input::Bulk;
use crate::job::Work;
use crate::output::Buffer;
use crate::simd::{Level, levels};

fn bulk(arguments: &str, level: Level) -> Box<dyn Bulk> {
    let Work::Answer(job) = work(arguments, Some(level)) else {
        panic!("{arguments} has no bulk path")
    };
    job.consumer.bulk().unwrap()
}

/// How many bytes of `text` the bulk path answers by itself, and its answers.
fn in_bulk(arguments: &str, level: Level, text: &[u8]) -> (usize, Vec<u8>) {
    let mut answers = Buffer::default();
    let done = bulk(arguments, level).answer(text, &mut answers);
    (done.bytes, answers.as_bytes().into())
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
        options in select(vec!["", " --strict", " --notation counted", " --notation pins", " --notation marks"]),
    ) {
        assert_all_paths_agree("bowling", &input, &cuts);
        assert_all_paths_agree(&format!("bowling --keep-going{options}"), &input, &cuts);
    }

    #[test]
    fn mahjong(input in spoilt(inputs::hands()), cuts in cuts()) {
        assert_all_paths_agree("mahjong --keep-going", &input, &cuts);
    }

    #[test]
    fn riichi(input in spoilt(inputs::riichi_hands()), cuts in cuts(), options in select(vec!["", " --tsumo --dora 1p"])) {
        assert_all_paths_agree(&format!("riichi --keep-going{options}"), &input, &cuts);
    }

    #[test]
    fn shelf(input in spoilt(inputs::shelves()), clean in inputs::shelves(), cuts in cuts()) {
        assert_all_paths_agree("shelf", &input, &cuts);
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
    fn the_bulk_path_answers_clean_games_by_itself(games in vec((inputs::game(), 0..BULK_GAME_SPELLINGS), 1..30)) {
        let text: String = games.iter().map(|(game, spelling)| inputs::spell_game(game, *spelling) + "\r\n").collect();
        let totals: String = games.iter().map(|(game, _)| format!("{}\n", game.total())).collect();
        for level in levels() {
            prop_assert_eq!(in_bulk("bowling", level, text.as_bytes()), (text.len(), totals.clone().into()));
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
            assert_bulk_is_right_or_silent(
                &crate::bowling::Games::new(Default::default(), None, false),
                &game,
                plain.map(|game| game.total()),
            );
        }
    }
}

fn assert_bulk_is_right_or_silent(task: &impl crate::input::Task, line: &str, plain: Option<u16>) {
    for level in levels() {
        let mut answers = Buffer::default();
        if task
            .bulk(level)
            .unwrap()
            .answer(format!("{line}\n").as_bytes(), &mut answers)
            .bytes
            > 0
        {
            assert_eq!(
                Some(answers.as_bytes().into()),
                plain.map(|total| format!("{total}\n").into_bytes()),
                "{line}"
            );
        }
    }
}

#[test]
fn a_batch_of_hands_stops_at_any_stray_byte() {
    let clean = b"22233355777888\n".repeat(33);
    for level in levels() {
        let mut bulk = bulk("mahjong", level);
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
    let mut bulks: Vec<_> = levels().map(|level| bulk("mahjong", level)).collect();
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
