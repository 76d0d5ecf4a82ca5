use serde_json::{Value, json};

use super::{key, screen};
use crate::asking::assert_says;

#[test]
fn a_call_takes_its_tiles_from_a_hand_in_play() {
    for (hand, target, tile, expected) in [
        ("23m456p13789s155z", "pon", "5z", "23m456p13789s1z (555z)"),
        ("23m456p13789s155z", "chi", "1m", "456p13789s155z (123m)"),
        ("23m456p13789s155z", "chi", "2m", "456p13789s155z (234m)"),
        ("23m456p13789s155z", "chi", "1s", "23m456p789s155z (123s)"),
        ("23m456p13789s555z", "pon", "5z", "23m456p13789s5z (555z)"),
        ("23m456p13789s555z", "kan", "5z", "23m456p13789s (5555z)"),
        // The claimed or drawn tile is in the hand already.
        ("23m456p13789s1555z", "pon", "5z", "23m456p13789s1z (555z)"),
        ("23m456p13789s155z4m", "chi", "2m", "456p13789s155z (234m)"),
        (
            "23m456p13789s5555z",
            "closed_kan",
            "5z",
            "23m456p13789s [5555z]",
        ),
        (
            "23m456p1378s5555z",
            "closed_kan",
            "5z",
            "23m456p1378s [5555z]",
        ),
        // A kan is added to a pon.
        (
            "23m13789s5z (555z) (456p)",
            "kan",
            "5z",
            "23m13789s (5555z) (456p)",
        ),
        ("23m456p13789s (555z)", "kan", "5z", "23m456p13789s (5555z)"),
        // A red five goes with its set.
        ("23m40p113789s155z", "chi", "3p", "23m113789s155z (340p)"),
        ("23m05p113789s155z", "pon", "5p", "23m113789s155z (055p)"),
        ("23m55p113789s155z", "pon", "0p", "23m113789s155z (055p)"),
        ("23m055p11378s155z", "kan", "5p", "23m11378s155z (0555p)"),
        // A hand that is still being entered keeps its tiles, unless there are too few copies.
        ("23m", "chi", "1m", "23m (123m)"),
        ("9m11z", "pon", "1z", "9m (111z)"),
    ] {
        let key = key(screen(hand, json!({})), target, tile);
        assert_eq!(key["text"], expected, "{target} of {tile} from {hand}");
    }
}

#[test]
fn a_call_that_the_hand_cannot_make_says_why() {
    for (hand, target, tile, why) in [
        ("23m456p13789s155z", "pon", "1z", "doesn't hold the tiles"),
        ("23m456p13789s155z", "kan", "5z", "doesn't hold the tiles"),
        ("23m456p13789s1555z", "closed_kan", "5z", "doesn't hold"),
        (
            "23m456p13789s155z",
            "chi",
            "4p",
            "add the one that you claim",
        ),
    ] {
        let key = key(screen(hand, json!({})), target, tile);
        assert_eq!(key["text"], Value::Null, "{target} of {tile} from {hand}");
        assert_says(&key["why_not"], why);
    }
}
