use std::num::NonZeroUsize;

use scorekeep_mahjong::riichi::club::{Counting, Season};
use scorekeep_mahjong::riichi::table::{Game, Ruling, TableRules};

use crate::season;

const GAMES: [&str; 3] = [
    "Ana 40 Ben 30 Cy 20 Dee 10",
    "Eve 40 Dee 30 ANA 20 Cy 10",
    "Cy 40 Ana 30 Ben 20 Dee 10",
];

fn told(season: &Season) -> String {
    let players = season.standings().players.into_iter();
    let lines = players.map(|player| {
        let place = player.place.map_or("-".into(), |place| place.to_string());
        format!("{place} {} {}", player.name, player.sum)
    });
    Vec::from_iter(lines).join(", ")
}

#[test]
fn places_go_by_the_sum_and_equal_sums_share_one() {
    let season = season(Counting::default(), &GAMES);
    assert_eq!(
        told(&season),
        "1 Eve 50, 2 Ana 40, 3 Ben -10, 3 Cy -10, 5 Dee -70"
    );
    let ana = &season.standings().players[1];
    assert_eq!(
        (ana.games, ana.mean_place, &ana.places[..]),
        (3, 2.0, &[1, 1, 1, 0][..])
    );
    assert_eq!(season.running_sums(ana.number), [0.0, 50.0, 30.0, 40.0]);
}

#[test]
fn only_the_sum_is_of_the_best_games() {
    let best = NonZeroUsize::new(2);
    let season = season(Counting { best, min_games: 0 }, &GAMES);
    assert_eq!(
        told(&season),
        "1 Ana 60, 2 Eve 50, 3 Cy 30, 4 Ben -10, 5 Dee -30"
    );
    let ana = &season.standings().players[0];
    assert_eq!((ana.games, ana.mean_place), (3, 2.0));
    assert_eq!(season.running_sums(ana.number), [0.0, 50.0, 60.0]);
}

#[test]
fn those_with_too_few_games_come_last_without_a_place() {
    let season = season(
        Counting {
            best: None,
            min_games: 3,
        },
        &GAMES,
    );
    assert_eq!(
        told(&season),
        "1 Ana 40, 2 Cy -10, 3 Dee -70, - Eve 50, - Ben -10"
    );
}

#[test]
fn thirds_of_an_uma_add_up_exactly() {
    let mut season = Season::default();
    let mut add = |names: [&str; 4], scores: [i64; 4]| {
        let mut game = Game::new(names, &TableRules::EMA_2025).unwrap();
        game.rule(Ruling::Scores(scores.into())).unwrap();
        season.add_game("", &game);
    };
    add(
        ["Ana", "Ben", "Cy", "Dee"],
        [30_100, 30_100, 30_100, 29_700],
    );
    add(
        ["Ana", "Ben", "Cy", "Dee"],
        [30_200, 30_200, 30_200, 29_400],
    );
    add(
        ["Eve", "Fay", "Gus", "Dee"],
        [30_300, 30_300, 30_300, 29_100],
    );
    add(
        ["Eve", "Fay", "Gus", "Dee"],
        [30_000, 30_000, 30_000, 30_000],
    );
    let places = Vec::from_iter(
        season
            .standings()
            .players
            .iter()
            .map(|player| player.place.unwrap()),
    );
    assert_eq!(places, [1, 1, 1, 4, 4, 4, 7]);
}

#[test]
fn rates_are_of_the_hands_that_were_written_down() {
    let mut season = season(Counting::default(), &["Ana 40 Ben 30 Cy 20 Eve 10"]);
    let sheet = "players Ana, Ben, Cy, Dee\nriichi Ben; Ben ron Ana 3900\nchombo Cy\ndraw";
    let mut game = Game::from_sheet(sheet, &TableRules::TENHOU).unwrap();
    assert!(!season.add_game("", &game));
    game.rule(Ruling::End).unwrap();
    assert!(season.add_game("", &game));
    let standings = season.standings();
    let figures = |name: &str| {
        let player = standings
            .players
            .iter()
            .find(|player| player.name == name)
            .unwrap();
        (
            player.hands,
            [player.win_rate, player.deal_in_rate, player.riichi_rate],
        )
    };
    assert_eq!(standings.games, 2);
    assert_eq!(figures("Ana"), (2, [0.0, 0.5, 0.0].map(Some)));
    assert_eq!(figures("Ben"), (2, [0.5, 0.0, 0.5].map(Some)));
    assert_eq!(figures("Eve"), (0, [None; 3]));
}
