//! What a sheet may say, but seldom means. It counts as written, with a remark.

use super::game::{Game, Step};
use super::needs::MOST_USUAL_FU;
use super::played::Played;
use super::player::STICK;
use super::pricing::{PricedWin, situation_of};
use super::ruling::Ruling;
use super::table_rules::TableRules;
use crate::riichi::rules::Flag;
use crate::riichi::score::Score;

impl Game {
    /// What may not be meant in one of its steps.
    pub fn doubts(&self, step: Step) -> Vec<String> {
        let rules = self.rules();
        let about_scores = |sum| [rules.doubtful_sticks(sum), rules.uncharged_yakitori()];
        let doubts = match step {
            Step::Hand(hand) => return about_wins(self, hand),
            Step::Ruling(Ruling::End) => [None, None],
            Step::Ruling(&Ruling::Penalty(_, points)) => {
                [Ruling::doubtful_penalty(points.into()), None]
            }
            Step::Ruling(Ruling::Scores(scores)) => about_scores(scores.iter().sum()),
            Step::Ruling(Ruling::Resume(opening)) => {
                about_scores(opening.scores.iter().copied().map(i64::from).sum())
            }
        };
        doubts.into_iter().flatten().collect()
    }
}

impl TableRules {
    /// A remark on scores whose `sum` lacks so many sticks that a slip is likelier.
    pub fn doubtful_sticks(&self, sum: i64) -> Option<String> {
        const MOST_LIKELY: i64 = 4;
        let sticks = Some((self.total() - sum) / STICK).filter(|&sticks| sticks > MOST_LIKELY)?;
        Some(format!(
            "{sticks}000 points are missing, and are taken for {sticks} sticks left on the table"
        ))
    }

    /// A remark for a game that lacks any of its hands, if these rules have yakitori.
    pub fn uncharged_yakitori(&self) -> Option<String> {
        (self.yakitori > 0)
            .then(|| "scores alone don't tell who won no hand, so nobody pays yakitori".into())
    }
}

impl Ruling {
    /// A remark on a penalty of so many `points` that it was likelier written in points itself.
    pub fn doubtful_penalty(points: i64) -> Option<String> {
        const LEAST_UNLIKELY: i64 = 100_000;
        (points >= LEAST_UNLIKELY).then(|| {
            let written = points / 1000;
            let meant = written as f64 / 1000.0;
            format!(
                "a penalty of {written} is {points} points; for {written} points, write {meant}"
            )
        })
    }
}

fn about_wins(game: &Game, hand: &Played) -> Vec<String> {
    let about_size = |win: &PricedWin| match win.score() {
        Some(_) => None,
        // Other han and fu may be paid the same.
        None if win.called().is_some() => may_have_honba(game, hand, win),
        None => may_be_hundreds(hand, win)
            .or_else(|| win.value().doubtful_han())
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

/// 2300 is 2 han 70 fu, but with a honba it is far more often 2000.
fn may_have_honba(game: &Game, hand: &Played, win: &PricedWin) -> Option<String> {
    let (called, honba) = (win.called()?, hand.deal().honba());
    let is_tsumo = hand.outcome().ending.discarder().is_none();
    let situation = situation_of(win.winner(), is_tsumo, hand.deal());
    win.value()
        .fu()
        .filter(|&fu| u32::from(fu) > MOST_USUAL_FU)?;
    let own = called.without_honba(honba, &situation, &game.rules().scoring)?;
    Some(format!(
        "the honba are paid on top of {called}; if it has them already, write {own}"
    ))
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
