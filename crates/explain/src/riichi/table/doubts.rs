//! What a sheet may say, but seldom means. It counts as written, with a remark.

use scorekeep_mahjong::riichi::table::{Game, Played, PricedWin, Ruling, TableRules};
use scorekeep_mahjong::riichi::{Flag, Score};

use super::words::in_brief;
use crate::riichi::points::doubtful_han;

/// About a game that was started where `given` were the rules in force.
pub fn doubts_about_rules(game: &Game, given: &TableRules) -> Vec<String> {
    let rules = game.rules();
    let unused = (given.name() == "custom" && rules != given).then(|| {
        format!(
            "this game is played under {}, and not the rules file; for that, write `rules custom`",
            in_brief(rules)
        )
    });
    let negative_oka = (rules.start > rules.return_points).then(|| {
        format!(
            "`start` is {} and `return` only {}, so first place pays the oka",
            rules.start, rules.return_points
        )
    });
    unused.into_iter().chain(negative_oka).collect()
}

/// About a ruling that `game` has just taken.
pub fn doubts_about_ruling(game: &Game, ruling: &Ruling) -> Vec<String> {
    const MOST_LIKELY_STICKS: u64 = 4;
    if !matches!(ruling, Ruling::Scores(_)) {
        return Vec::new();
    }
    let sticks = (game.sticks() > MOST_LIKELY_STICKS).then(|| {
        let sticks = game.sticks();
        format!(
            "{sticks}000 points are missing, and are taken for {sticks} sticks left on the table"
        )
    });
    let yakitori = (game.rules().yakitori > 0)
        .then(|| "final scores don't tell who won no hand, so nobody pays yakitori".into());
    sticks.into_iter().chain(yakitori).collect()
}

/// About the wins of one hand.
pub fn doubts(game: &Game, hand: &Played) -> Vec<String> {
    let about_size = |win: &PricedWin| match win.score() {
        Some(_) => None,
        // Other han and fu may be paid the same.
        None if win.called().is_some() => None,
        None => may_be_hundreds(hand, win)
            .or_else(|| doubtful_han(win.value()))
            .or_else(|| lacks_riichi(game, hand, win)),
    };
    let mut doubts = Vec::from_iter(hand.wins().iter().filter_map(about_size));
    let by_tiles = hand.wins().iter();
    let mut by_tiles = by_tiles.filter_map(|win| Some((game.name(win.winner()), win.score()?)));
    if let Some((first, its_score)) = by_tiles.next() {
        for (other, score) in by_tiles {
            let differences = differences(its_score, score).into_iter();
            doubts.extend(differences.map(|difference| {
                format!("{first} and {other} win on one discard, but {difference}")
            }));
        }
    }
    doubts
}

/// Players say 39 for 3900, and 10 20 for 1000/2000.
fn may_be_hundreds(hand: &Played, win: &PricedWin) -> Option<String> {
    const UNLIKELY_HAN: u8 = 20;
    let is_tsumo = hand.outcome().ending.discarder().is_none();
    let han = win.value().han()?;
    let points = match win.value().fu() {
        None if han >= UNLIKELY_HAN => format!("{han}00"),
        Some(fu) if is_tsumo && fu / 2 == han => format!("{han}00/{fu}00"),
        _ => return None,
    };
    Some(format!(
        "{han} is taken for the han; write the han before the fu, as in `3 30`, or points in full, as in `{points}`"
    ))
}

fn lacks_riichi(game: &Game, hand: &Played, win: &PricedWin) -> Option<String> {
    let is_tsumo = hand.outcome().ending.discarder().is_none();
    let from_shape = match win.value().fu()? {
        20 => 1,
        25 => 2,
        _ => 0,
    };
    let (han, least) = (win.value().han()?, 1 + u8::from(is_tsumo) + from_shape);
    (hand.outcome().riichi.contains(&win.winner()) && han < least).then(|| {
        let name = game.name(win.winner());
        format!("with {name}'s riichi this win has {least} han at least, but {han} han is paid")
    })
}

/// What two wins on one discard should share, and don't.
fn differences(one: &Score, other: &Score) -> Vec<String> {
    let [tile, other_tile] = [one, other].map(Score::winning_tile);
    let [one, other] = [one, other].map(Score::situation);
    let [dora, other_dora] = [one, other].map(|situation| {
        let indicators = situation.dora.tiles().iter();
        let mut indicators = Vec::from_iter(indicators.map(|tile| tile.plain().to_string()));
        indicators.sort();
        indicators
    });
    let mut differences = Vec::new();
    if tile.plain() != other_tile.plain() {
        differences.push(format!("their winning tiles are {tile} and {other_tile}"));
    }
    if dora != other_dora {
        differences.push("their dora indicators differ".into());
    }
    for flag in Flag::OF_THE_DISCARD {
        if one.flags.contains(flag) != other.flags.contains(flag) {
            differences.push(format!("only one has {}", flag.yaku().id()));
        }
    }
    differences
}
