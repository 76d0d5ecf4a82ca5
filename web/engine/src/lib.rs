//! What the page asks of the rule crates: each question is one function from JSON to JSON.
//!
//! Requests come as text so that serde checks every number. A direct binding would turn 266 into
//! 10 in silence. The answers say what may be tapped next and what that would write, so that the
//! page itself knows no rule and no notation.

mod bowling;
mod fault;
mod one_suit;
mod riichi;
mod shelf;
mod tap;
mod verdict;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

use fault::Fault;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply<T> {
    Value(T),
    Fault(Fault),
}

fn answer<Q: DeserializeOwned, A: Serialize>(
    request: &str,
    respond: fn(Q) -> Result<A, Fault>,
) -> String {
    let request = serde_json::from_str(request).map_err(Fault::unreadable);
    let reply = match request.and_then(respond) {
        Ok(value) => Reply::Value(value),
        Err(fault) => Reply::Fault(fault),
    };
    serde_json::to_string(&reply).expect("an answer has only strings as keys")
}

macro_rules! questions {
    ($($name:ident => $respond:path,)*) => {$(
        #[wasm_bindgen]
        pub fn $name(request: &str) -> String {
            answer(request, $respond)
        }
    )*};
}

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
