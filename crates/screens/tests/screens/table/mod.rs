mod drafts;
mod night;
mod replay;
mod rulings;

use scorekeep_screens::table;
use serde_json::{Value, json};

use crate::asking::value;

/// A game of Ana, Ben, Cy and Dee. Its stored hands call them 1 to 4, and its entries 0 to 3.
fn game(rules: &str, hands: &[&str]) -> Value {
    json!({ "names": ["Ana", "Ben", "Cy", "Dee"], "rules": rules, "house_rules": "", "hands": hands })
}

fn view(game: Value, riichi: &[usize]) -> Value {
    value(
        table::view,
        json!({ "game": game, "riichi": riichi, "has_needs": false }),
    )
}
