//! How the weights in use fare on the discards of the games that were kept back.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use scorekeep_mahjong::riichi::Weights;
use scorekeep_mahjong::{Suit, Tile};

use super::positions::{Games, Position};
use crate::report::Report;

const MOST_ERROR: f64 = 0.15;
const LEAST_GAIN: f64 = 0.01;
/// The chances, in percent, at which the bands of the calibration end.
const BANDS: [u8; 7] = [2, 4, 6, 8, 10, 15, 100];

/// Figures for human play are published for each turn. These lie around the ninth.
const PUBLISHED_TURNS: RangeInclusive<usize> = 8..=10;

/// A row of the table to beat, which goes by suji and honours.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Discarded,
    Honour,
    /// `lower` is 1 for both 1 and 9, 2 for 2 and 8, 3 for 3 and 7, and 4 for the rest.
    Number {
        lower: u8,
        two_sided_waits: usize,
    },
}

impl Class {
    fn of(position: &Position, opponent: usize) -> Self {
        let tile = position.thrown;
        if position.has_let_go(opponent, tile) {
            return Self::Discarded;
        }
        if tile.suit() == Suit::Honours {
            return Self::Honour;
        }
        let number = tile.rank().get();
        let ends = [number.saturating_sub(3), number + 3].into_iter();
        let ends = ends
            .filter(|&end| end > 0)
            .filter_map(|end| Tile::new(end, tile.suit()));
        Self::Number {
            lower: number.min(10 - number).min(4),
            two_sided_waits: ends
                .filter(|&end| !position.has_let_go(opponent, end))
                .count(),
        }
    }

    fn name(self) -> String {
        let (lower, two_sided_waits) = match self {
            Self::Discarded => return "Discarded or passed".into(),
            Self::Honour => return "Honour".into(),
            Self::Number {
                lower,
                two_sided_waits,
            } => (lower, two_sided_waits),
        };
        let numbers = ["1, 9", "2, 8", "3, 7", "4, 5, 6"][usize::from(lower) - 1];
        match (lower, two_sided_waits) {
            (_, 0) => format!("Suji {numbers}"),
            (4, 1) => format!("Half suji {numbers}"),
            _ => format!("No suji {numbers}"),
        }
    }
}

/// One discard against one riichi.
#[derive(Clone, Copy)]
struct Throw {
    class: Class,
    turn: usize,
    chance: f64,
    deals_in: bool,
}

fn throws(position: &Position) -> Vec<Throw> {
    let danger = position.danger(&Weights::FITTED);
    let risk = danger.of(position.thrown).expect("the tile is in the hand");
    let throw = |opponent: usize| Throw {
        class: Class::of(position, opponent),
        turn: position.turn,
        chance: risk.threats()[opponent].chance(),
        deals_in: position.winners[opponent].contains(position.thrown),
    };
    (0..position.winners.len()).map(throw).collect()
}

#[derive(Clone, Copy, Default)]
struct Tally {
    throws: f64,
    expected: f64,
    real: f64,
}

impl Tally {
    fn of(throws: &[Throw]) -> Self {
        Self::by(throws, |_| ()).remove(&()).unwrap_or_default()
    }

    fn by<Key: Ord>(throws: &[Throw], key: impl Fn(&Throw) -> Key) -> BTreeMap<Key, Self> {
        let mut tallies = BTreeMap::<Key, Self>::new();
        for throw in throws {
            let tally = tallies.entry(key(throw)).or_default();
            tally.throws += 1.0;
            tally.expected += throw.chance;
            tally.real += f64::from(throw.deals_in);
        }
        tallies
    }

    /// The discards, their mean danger, and the share that dealt in.
    fn rates(self) -> [String; 3] {
        let rate = |count: f64| format!("{:.1}%", 100.0 * count / self.throws);
        [
            self.throws.to_string(),
            rate(self.expected),
            rate(self.real),
        ]
    }
}

fn log_loss(throws: &[Throw], chance: impl Fn(&Throw) -> f64) -> f64 {
    let loss = |throw: &Throw| match throw.deals_in {
        true => -chance(throw).ln(),
        false => -(1.0 - chance(throw)).ln(),
    };
    throws.iter().map(loss).sum()
}

/// How much lower the log loss is than that of each class's rate among these very throws.
fn gain(throws: &[Throw]) -> f64 {
    let classes = Tally::by(throws, |throw| throw.class);
    let by_class = |throw: &Throw| classes[&throw.class].real / classes[&throw.class].throws;
    1.0 - log_loss(throws, |throw| throw.chance) / log_loss(throws, by_class)
}

pub fn run(kinds: &[Games], report: &mut Report) {
    let mut all = print_totals(kinds, report);
    let whole = Tally::of(&all);
    let error = (whole.expected / whole.real - 1.0).abs();
    report.target(
        "the deal-ins expected are within 15% of the real ones",
        error <= MOST_ERROR,
    );
    report.target(
        "the log loss is 1% below the table's",
        gain(&all) >= LEAST_GAIN,
    );
    let is_sound = all
        .iter()
        .all(|throw| throw.chance > 0.0 || !throw.deals_in);
    report.target("no tile with danger 0 dealt in", is_sound);

    let band = |throw: &Throw| BANDS.partition_point(|&end| f64::from(end) < 100.0 * throw.chance);
    let risky = Vec::from_iter(all.iter().copied().filter(|throw| throw.chance > 0.0));
    let bands = Tally::by(&risky, band).into_iter();
    let bands = bands.map(|(band, tally)| (format!("Up to {}%", BANDS[band]), tally));
    print_rates("By their danger", bands, report);

    all.retain(|throw| PUBLISHED_TURNS.contains(&throw.turn));
    let classes = Tally::by(&all, |throw| throw.class).into_iter();
    let classes = classes.map(|(class, tally)| (class.name(), tally));
    print_rates("By suji and honours, on turns 8 to 10", classes, report);
}

/// Prints a row for each kind of player and one for all, whose throws it returns.
fn print_totals(kinds: &[Games], report: &mut Report) -> Vec<Throw> {
    let headers = [
        "Players",
        "Games",
        "Discards",
        "Expected",
        "Dealt in",
        "Log loss below the table's",
    ];
    let table = report.table("Discards against a riichi, in the games kept back", headers);
    let row = |name: &str, games: usize, throws: &[Throw]| {
        let whole = Tally::of(throws);
        let counts = [whole.throws, whole.expected, whole.real];
        let [discards, expected, real] = counts.map(|count| format!("{count:.0}"));
        let gain = format!("{:.1}%", 100.0 * gain(throws));
        table.row([name, &games.to_string(), &discards, &expected, &real, &gain]);
    };
    let mut all = Vec::new();
    for games in kinds {
        let own = Vec::from_iter(games.kept_back.iter().flat_map(throws));
        row(&games.name, games.games_kept_back, &own);
        all.extend(own);
    }
    row(
        "All",
        kinds.iter().map(|games| games.games_kept_back).sum(),
        &all,
    );
    all
}

fn print_rates(caption: &str, rows: impl Iterator<Item = (String, Tally)>, report: &mut Report) {
    let table = report.table(caption, ["Tiles", "Discards", "Mean danger", "Dealt in"]);
    for (name, tally) in rows {
        let [throws, expected, real] = tally.rates();
        table.row([&name, &throws, &expected, &real]);
    }
}
