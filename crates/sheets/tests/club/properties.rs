use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use scorekeep_mahjong::riichi::table::TableRules;

use crate::{read_with, under};

const NAMES: [&str; 6] = ["Ana", "Ben Okafor", "Cy", "Zoë", "前田", "Eve"];

/// Players in the order of `NAMES`, which is the only one that every layout has, with their gains.
type Game = Vec<(usize, i64)>;

fn games(seats: usize) -> impl Strategy<Value = Vec<Game>> {
    let players = proptest::sample::subsequence(Vec::from_iter(0..NAMES.len()), seats);
    // Few different gains make ties common.
    let gain = prop_oneof![-400..400_i64, (-1..=1_i64).prop_map(|gain| 50 * gain)];
    let game =
        (players, proptest::collection::vec(gain, seats - 1)).prop_map(|(players, mut gains)| {
            gains.push(-gains.iter().sum::<i64>());
            players
                .into_iter()
                .zip(gains.iter().map(|hundreds| 100 * hundreds))
                .collect()
        });
    proptest::collection::vec(game, 1..8)
}

/// The season as a table's sheet, and in each layout of a spreadsheet.
fn files(games: &[Game], start: i64, written: impl Fn(i64) -> String) -> [String; 4] {
    let seats = ["East", "South", "West", "North"][..games[0].len()].iter();
    let mut sheet = String::new();
    let mut by_player = String::from("Round;Table;Player;Score\n");
    let mut by_game = format!(
        "Game{}\n",
        String::from_iter(seats.map(|seat| format!(";{seat};Score")))
    );
    let mut by_column = format!("Game;{}\n", NAMES.join(";"));
    for (number, game) in (1..).zip(games) {
        let names = Vec::from_iter(
            game.iter()
                .map(|&(player, _)| format!("\"{}\"", NAMES[player])),
        );
        let scores = Vec::from_iter(game.iter().map(|(_, gain)| (start + gain).to_string()));
        sheet += &format!(
            "players {}\nscores {}\n",
            names.join(", "),
            scores.join(" ")
        );
        let mut columns = NAMES.map(|_| String::new());
        by_game += &number.to_string();
        for &(player, gain) in game {
            by_player += &format!("{number};1;{};{}\n", NAMES[player], written(gain));
            by_game += &format!(";{};{}", NAMES[player], written(gain));
            columns[player] = written(gain);
        }
        by_game += "\n";
        by_column += &format!("{number};{}\n", columns.join(";"));
    }
    [sheet, by_player, by_game, by_column]
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_season_has_the_same_standings_in_every_layout(
        (rules, games) in proptest::sample::select(TableRules::PRESETS).prop_flat_map(|rules| (Just(rules), games(rules.players().into()))),
        is_from_the_start: bool,
        decimal_sign in proptest::option::of(proptest::sample::select(vec![".", ","])),
    ) {
        let start = i64::from(rules.start);
        let written = |gain: i64| {
            let points = if is_from_the_start { gain } else { start + gain };
            decimal_sign.map_or(points.to_string(), |sign| format!("{:.1}", points as f64 / 1000.0).replace('.', sign))
        };
        let [sheet, others @ ..] = files(&games, start, written).map(|file| (read_with(under(rules.name()), &[file.as_bytes()]), file));
        prop_assert_eq!(sheet.0.standings.games, games.len() as u64, "{}", sheet.0.faults);
        for (found, file) in others {
            prop_assert_eq!(&found.standings, &sheet.0.standings, "{}{}", file, found.faults);
        }
    }
}
