//! What it takes.

use scorekeep_mahjong::riichi::table::{Called, Enough, Game};

use crate::play;

#[test]
fn what_it_takes_counts_honba_sticks_and_seats() {
    // Cy 37000, Ana 32000, Ben 29000 and Dee 21000, with 6 honba and a stick.
    let game = play(
        "ema-2025 ties = 'by seat'",
        "Cy ron Dee mangan | 5 draws | riichi Ana; draw Ana",
    );
    let wanted = |name, place| {
        let mut needs = game.needs(&[]).into_iter();
        let need = needs.find(|need| game.name(need.player) == name && need.place == place);
        let need = need.unwrap();
        let wins = [need.tsumo]
            .into_iter()
            .chain(need.rons.iter().map(|ron| ron.1));
        Vec::from_iter(wins.map(|win| win.unwrap().size.to_string()))
    };
    assert!(game.is_in_last_hand());
    // Ben is 8000 behind Cy, and wins a tie. He gets 1800 for honba and 1000 for the stick.
    assert_eq!(wanted("Ben", 1), ["3 30", "2 30", "3 40", "3 40"]);
}

/// By tsumo, and then by ron from the rival.
fn needed(game: &Game, name: &str, place: u8) -> [Enough; 2] {
    let mut needs = game.needs(&[]).into_iter();
    let need = needs.find(|need| game.name(need.player) == name && need.place == place);
    let need = need.unwrap();
    [need.tsumo, need.rons[0].1].map(Option::unwrap)
}

#[test]
fn a_rare_hand_is_only_beside_a_usual_one() {
    // Cy is 6400 behind Ben.
    let game = play("tenhou", "Ben ron Dee 6400");
    let [tsumo, ron] = needed(&game, "Cy", 1);
    assert_eq!(
        (tsumo.payment, tsumo.rarer.map(|rarer| rarer.0)),
        (Called::Tsumo(1300, 2600), Some(Called::Tsumo(1200, 2300)))
    );
    assert_eq!(
        (ron.payment, ron.rarer.map(|rarer| rarer.0)),
        (Called::Ron(3900), Some(Called::Ron(3600)))
    );
}

#[test]
fn a_tie_is_no_place_unless_the_seat_gives_it() {
    // Ben is 4000 behind Cy.
    let [_, shared] = needed(
        &play("ema-2025", "Cy ron Dee 2000 | Cy ron Dee 2000"),
        "Ben",
        1,
    );
    assert_eq!(
        (shared.payment, shared.tie),
        (Called::Ron(2600), Some(Called::Ron(2000)))
    );
    let [_, by_seat] = needed(
        &play("tenhou", "Cy ron Dee 2000 | Cy ron Dee 2000"),
        "Ben",
        1,
    );
    assert_eq!(
        (by_seat.payment, by_seat.is_by_seat, by_seat.tie),
        (Called::Ron(2000), true, None)
    );
}

#[test]
fn a_win_below_the_goal_does_not_end_the_game() {
    // All have 25000 in South 4, with 7 honba: 2100.
    let game = play("tenhou", "7 draws");
    let [_, ron] = needed(&game, "Ben", 1);
    assert_eq!(
        (ron.is_any, ron.ends, ron.ends_from),
        (true, false, Some(Called::Ron(3200)))
    );
    let outlook = game.outlook(&[]);
    let lead = outlook.leads[0].rons[0].1.unwrap();
    assert_eq!((lead.payment, lead.ends), (Called::Ron(3200), true));
    assert!(outlook.draws.len() == 16 && outlook.draws.iter().all(|draw| !draw.ends));
}
