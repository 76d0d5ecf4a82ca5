//! Rules that a sheet may choose, but seldom means. They count, with a remark.

use scorekeep_mahjong::riichi::table::{Game, TableRules};

use super::words::in_brief;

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
