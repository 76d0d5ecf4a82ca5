use serde_json::json;

use super::{READY, offered, view};
use crate::asking::{assert_says, headline, items};

#[test]
fn the_best_discard_comes_first_and_goes_into_the_river() {
    let view = view("234567m22345p679s", json!({ "river": "1z" }));
    assert_says(headline(&view), "2 waits, with 8 left");
    let discards = items(&view["verdict"]["discards"]);
    assert_eq!(discards[0]["discard"]["text"], READY);
    assert_eq!(discards[0]["river"], "1z9s");
    assert_eq!(discards[0]["sets_back"], false);
    assert_eq!(discards.last().unwrap()["sets_back"], true);
}

#[test]
fn each_tile_of_the_rack_can_be_thrown() {
    let throws = &view("123m456p789s11z (234s)", json!({}))["throws"];
    assert_eq!(
        [&throws[0]["discard"]["text"], &throws[0]["river"]],
        ["23m456p789s11z (234s)", "1m"]
    );
    assert!(items(&view(READY, json!({}))["throws"]).is_empty());
}

#[test]
fn a_tie_keeps_the_dora() {
    let hand = "147m258p369s12345z";
    assert_eq!(offered(&view(hand, json!({})))[0], "4m");
    assert_eq!(offered(&view(hand, json!({ "dora": "3m" })))[0], "7m");
}
