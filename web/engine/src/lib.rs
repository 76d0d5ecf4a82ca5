//! What the page asks of the rule crates: each question is one function from JSON to JSON.
//!
//! Requests come as text so that serde checks every number. A direct binding would turn 266 into
//! 10 in silence. The answers say what may be tapped next and what that would write, so that the
//! page itself knows no rule and no notation.

#[macro_use]
mod calls;
mod bowling;
mod fault;
mod one_suit;
mod riichi;
mod shelf;
mod tap;
mod verdict;

use fault::Fault;

questions! {
    variants => bowling::variants,
    scoreboard => bowling::scoreboard,
    score_line => bowling::score_line,
    arithmetic => bowling::arithmetic,
    knock => bowling::knock,
    correct => bowling::correct,
    read_game => bowling::read,
    export_games => bowling::export,
    statistics => bowling::statistics,
    shelf => shelf::view,
    starts_with_count => shelf::starts_with_count,
    edit_shelf => shelf::edit,
    one_suit => one_suit::view,
    riichi => riichi::view,
    rule_switches => riichi::switches,
    riichi_choices => riichi::choices,
}
