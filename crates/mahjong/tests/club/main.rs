//! A club's standings and seating.

mod seating;
mod standings;

use scorekeep_mahjong::riichi::club::{Counting, Season};
use scorekeep_mahjong::riichi::table::{Game, Ruling, TableRules};

/// A season of games such as `Ana 40 Ben 30 Cy 20 Dee 10`, in thousands and under `tenhou`.
fn season(counting: Counting, games: &[&str]) -> Season {
    let mut season = Season::new(counting).keeping_games();
    for written in games {
        let words = Vec::from_iter(written.split(' '));
        let mut game = Game::new(words.iter().step_by(2), &TableRules::TENHOU).unwrap();
        let scores = words[1..]
            .iter()
            .step_by(2)
            .map(|score| 1000 * score.parse::<i64>().unwrap());
        game.rule(Ruling::Scores(scores.collect())).unwrap();
        assert!(season.add_game(written, &game));
    }
    season
}
