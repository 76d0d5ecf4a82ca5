//! One module for the three mahjong screens, since they share most of their code.

use scorekeep_screens::{one_suit, riichi, table};

scorekeep_engines::questions! {
    one_suit => one_suit::view,
    riichi => riichi::view,
    forecast => riichi::forecast,
    rule_switches => riichi::switches,
    riichi_choices => riichi::choices,
    table => table::view,
    table_working => table::working,
    draft => table::draft,
    ruling => table::ruling,
    adjust => table::adjust,
    night => table::night,
}
