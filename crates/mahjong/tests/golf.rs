//! The code-golf entry, held to the library.

mod space;

use scorekeep_mahjong::one_suit::Hand;

const ENTRY: &str = include_str!("../../../golf/mahjong.rs");

#[test]
#[allow(warnings, clippy::all, reason = "golf is exempt from lints")]
fn the_entry_scores_every_winning_hand_in_any_order() {
    let entry = include!("../../../golf/mahjong.rs");
    let mut winning = 0;
    for mut tiles in space::hands(14) {
        let Ok(hand) = Hand::from_numbers(&tiles) else {
            continue;
        };
        winning += 1;
        tiles.rotate_left(winning % 14);
        tiles[..winning % 11].reverse();
        assert_eq!(entry(&tiles) as u8, hand.score(), "{hand}");
    }
    assert_eq!(winning, 13_259);
}

#[test]
fn the_entry_is_short_and_its_page_shows_it() {
    let page = include_str!("../../../golf/README.md");
    assert!(ENTRY.len() <= 300);
    assert!(page.contains(ENTRY) && page.contains(&format!("{} bytes", ENTRY.len())));
}
