//! What holds for any win.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use scorekeep_mahjong::riichi::{
    self, Call, Group, Hand, Indicators, Rules, Score, Situation, Value, Yaku,
};
use scorekeep_mahjong::{Code, Suit, Tile, one_suit};

use crate::deal::{Win, wins};
use crate::plain::{self, Answer};

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 10_000,
        rng_seed: RngSeed::Fixed(7700),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The part of a score that does not name tiles.
fn value_and_yaku(win: &Win) -> Result<(Value, Vec<(Yaku, u8)>), Code> {
    win.score()
        .map(|score| (*score.value(), score.yaku().collect()))
}

fn assert_agrees_with_the_rule_book(score: &Score) {
    let value = score.value();
    let payments = value
        .payments()
        .map(|each| (each.payer(), each.count(), each.points()));
    let answer = Answer {
        yaku: score.yaku().collect(),
        han: value.han(),
        fu: value.fu(),
        yakuman: value.yakuman(),
        limit: value.limit(),
        basic_points: value.basic_points(),
        payments: payments.collect(),
        points: value.points(),
    };
    assert_eq!(
        answer,
        plain::answer(score),
        "{} in {:?} under {:?}",
        score.reading(),
        score.situation(),
        score.rules()
    );
}

fn assert_lays_out_every_tile(score: &Score) {
    let hand = score.hand();
    let called = hand.calls().iter().flat_map(Call::tiles).copied();
    let mut held = Vec::from_iter(
        hand.closed_tiles()
            .chain(called)
            .map(|tile| tile.to_string()),
    );
    let reading = score.reading();
    let mut laid_out = Vec::from_iter(
        reading
            .groups()
            .iter()
            .flat_map(Group::tiles)
            .map(Tile::to_string),
    );
    laid_out.sort();
    held.sort();
    assert_eq!(laid_out, held);
}

/// The items of fu add up, and han and fu alone give the same value.
fn assert_shows_its_working(score: &Score) {
    let (Some(han), Some(fu)) = (score.value().han(), score.value().fu()) else {
        return;
    };
    let sum: u8 = score.fu_items().map(|item| item.fu()).sum();
    let rounded = if sum == 25 {
        sum
    } else {
        sum.next_multiple_of(10)
    };
    assert_eq!(fu, rounded, "{}", score.reading());
    let value = riichi::points(
        han.into(),
        Some(fu.into()),
        score.situation(),
        score.rules(),
    );
    assert_eq!(value, Ok(*score.value()), "{}", score.reading());
}

/// `scores` finds its readings by the plain search, and `score` by the fast one.
fn assert_is_the_best_reading(best: &Score) {
    let scores = riichi::scores(best.hand(), best.situation(), best.rules()).unwrap();
    assert_eq!(&scores[0], best);
    for score in &scores {
        assert!(score.value().points() <= best.value().points());
        assert_agrees_with_the_rule_book(score);
        assert_lays_out_every_tile(score);
        assert_shows_its_working(score);
    }
}

/// The kinds of case that `score` is an example of.
fn kinds_of(score: &Score) -> Vec<String> {
    let value = score.value();
    let mut kinds = Vec::from_iter(score.yaku().map(|(yaku, _)| yaku.id().to_owned()));
    kinds.extend(value.fu().map(|fu| format!("{fu} fu")));
    let size = value.limit().map_or("no limit", |limit| limit.id());
    let way = if score.situation().tsumo {
        "tsumo"
    } else {
        "ron"
    };
    let winner = if score.situation().is_dealer() {
        "dealer"
    } else {
        "other"
    };
    let players = score.rules().players();
    kinds.push(format!("{size} by {way}, {winner} of {players}"));
    if score.situation().pao {
        kinds.push(format!("pao by {way}, {winner} of {players}"));
    }
    if value.yakuman() > 1 {
        kinds.push("several yakuman".into());
    }
    if value.han() >= Some(13) {
        kinds.push("13 han".into());
    }
    kinds
}

fn kinds_to_compare() -> Vec<String> {
    let mut kinds = Vec::from_iter(Yaku::ALL.iter().map(|yaku| yaku.id().to_owned()));
    kinds.extend([20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110].map(|fu| format!("{fu} fu")));
    kinds.extend(["several yakuman", "13 han"].map(String::from));
    for size in [
        "no limit",
        "mangan",
        "haneman",
        "baiman",
        "sanbaiman",
        "yakuman",
        "pao",
    ] {
        for way in ["ron", "tsumo"] {
            for winner in ["dealer of 3", "other of 3", "dealer of 4", "other of 4"] {
                kinds.push(format!("{size} by {way}, {winner}"));
            }
        }
    }
    kinds
}

#[test]
fn every_reading_scores_by_the_rule_book_and_none_beats_the_best() {
    const WINS: usize = 100_000;
    const LEAST_OF_A_KIND: usize = 10;
    let mut runner = TestRunner::new(config());
    let wins = wins();
    let mut compared = BTreeMap::from_iter(kinds_to_compare().into_iter().map(|kind| (kind, 0)));
    for _ in 0..WINS {
        let mut win = wins.new_tree(&mut runner).unwrap().current();
        for pao in [false, true] {
            win.situation.pao = pao;
            match win.score() {
                Ok(score) => {
                    assert_is_the_best_reading(&score);
                    for kind in kinds_of(&score) {
                        compared.entry(kind).and_modify(|count| *count += 1);
                    }
                }
                Err(code) => assert!(
                    code != Code::NotWinning || !win.is_sets_and_a_pair,
                    "{win:?}"
                ),
            }
        }
    }
    compared.retain(|_, &mut count| count < LEAST_OF_A_KIND);
    assert!(compared.is_empty(), "too few were compared: {compared:?}");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_order_of_the_tiles_does_not_matter(win in wins(), order in Just(Vec::from_iter(0..14)).prop_shuffle()) {
        let closed = order.iter().filter_map(|&at: &usize| win.closed.get(at)).copied().collect();
        let shuffled = Win { closed, calls: win.calls.iter().rev().copied().collect(), ..win.clone() };
        prop_assert_eq!(value_and_yaku(&shuffled), value_and_yaku(&win));
        if let Ok(hand) = Hand::new(&shuffled.closed, &shuffled.calls) {
            prop_assert_eq!(hand.to_string().parse(), Ok(hand));
        }
    }

    #[test]
    fn only_all_green_tells_the_suits_apart(win in wins(), suits in Just(vec![Suit::Characters, Suit::Circles, Suit::Bamboo]).prop_shuffle()) {
        // With three players, the characters are unlike the other suits.
        let suits = if win.rules.players() == 3 { vec![Suit::Characters, Suit::Bamboo, Suit::Circles] } else { suits };
        let swap = |tile: &Tile| {
            let suit = suits.get(tile.suit() as usize).unwrap_or(&Suit::Honours);
            Tile::new(if tile.is_red() { 0 } else { tile.rank().get() }, *suit).unwrap()
        };
        let swap_all = |tiles: &[Tile]| tiles.iter().map(swap).collect::<Vec<_>>();
        let swap_call = |call: &Call| if call.is_open() { Call::open } else { Call::closed_kan }(&swap_all(call.tiles())).unwrap();
        let mut swapped = Win { closed: swap_all(&win.closed), calls: win.calls.iter().map(swap_call).collect(), ..win.clone() };
        swapped.situation.win = win.situation.win.as_ref().map(swap);
        swapped.situation.dora = Indicators::new(&swap_all(win.situation.dora.tiles()))?;
        swapped.situation.ura = Indicators::new(&swap_all(win.situation.ura.tiles()))?;
        if ![&win, &swapped].iter().any(|win| win.score().is_ok_and(|score| score.has(Yaku::Ryuuiisou))) {
            let value = |win: &Win| value_and_yaku(win).map(|(value, _)| value);
            prop_assert_eq!(value(&swapped), value(&win));
        }
    }
}

#[test]
fn every_full_flush_wins_as_the_one_suit_game_says_or_as_seven_pairs() {
    let mut situation = Situation::default();
    for numbers in crate::space::hands(14) {
        let tiles: Vec<Tile> = numbers
            .iter()
            .map(|&number| Tile::new(number, Suit::Circles).unwrap())
            .collect();
        let is_seven_pairs = numbers
            .chunk_by(|a, b| a == b)
            .all(|copies| copies.len() == 2);
        let wins = is_seven_pairs || one_suit::Hand::from_numbers(&numbers).is_ok();
        // The winning tile varies from hand to hand.
        let sum: u8 = numbers.iter().sum();
        situation.win = Some(tiles[usize::from(sum) % 14]);
        let score = riichi::score(&Hand::new(&tiles, &[]).unwrap(), &situation, &Rules::TENHOU);
        assert_eq!(score.is_ok(), wins, "{numbers:?}");
        if let Ok(score) = score {
            assert_is_the_best_reading(&score);
        }
    }
}
