//! Reads a JSON request a line, each with its `draws` and `detours`, and prints its odds.

// The tests compile this file over today's library, and this program over the first release.
#[path = "../../../crates/mahjong/tests/riichi/plain_odds.rs"]
mod plain_odds;

use scorekeep_mahjong::riichi::{Request, Rules};
use serde_json::{Map, Value, json};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let mut fields: Map<String, Value> = serde_json::from_str(&line?)?;
        let mut count = |name| serde_json::from_value(fields.remove(name).unwrap_or_default());
        let draws = count("draws")?;
        let detours = count("detours")?;
        let request = Request::from_json(&json!(fields).to_string())?;
        let rules = request.rules(&Rules::TENHOU)?;
        let position = (
            request.hand()?,
            request.situation()?,
            request.seen()?,
            rules,
        );
        let each = plain_odds::odds(position, draws, detours).into_iter();
        let discards = each.map(|(tile, [ready, win, points])| {
            let tile = tile.map(|tile| tile.to_string());
            json!({"tile": tile, "ready": ready, "win": win, "points": points})
        });
        println!("{}", json!({"discards": Value::from_iter(discards)}));
    }
    Ok(())
}
