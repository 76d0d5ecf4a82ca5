use scorekeep_mahjong::Code;
use scorekeep_mahjong::riichi::{self, Discards, Rules, Tally, Waits};

use crate::read;

fn waits(position: &str) -> Waits {
    let (hand, situation, seen, rules) = read(&Rules::TENHOU, position).unwrap();
    riichi::waits(&hand, &situation, &seen, &rules).unwrap()
}

fn discards(position: &str) -> Discards {
    let (hand, situation, seen, rules) = read(&Rules::TENHOU, position).unwrap();
    riichi::discards(&hand, &situation, &seen, &rules).unwrap()
}

#[test]
fn shanten_in_each_shape() {
    for (hand, each) in [
        ("234567m22345p678s", (-1, Some(5), Some(13))),
        ("1133m5577p2299s44z", (3, Some(-1), Some(9))),
        ("1111m5577p2299s44z", (2, Some(1), Some(9))),
        ("19m19p19s1234567z", (8, Some(6), Some(0))),
        ("14668889m", (1, None, None)),
    ] {
        let shanten = Tally::new(&hand.parse().unwrap(), &Rules::TENHOU)
            .unwrap()
            .shanten();
        assert_eq!(
            (
                shanten.regular(),
                shanten.seven_pairs(),
                shanten.thirteen_orphans()
            ),
            each,
            "{hand}"
        );
    }
}

#[test]
fn no_answer_relies_on_a_fifth_copy() {
    for (position, shanten, tiles) in [
        ("123456789m 11p 12s", 0, "3s"),
        ("123456m 11p 12s [3333s]", 1, "1p12s"),
        ("123456m 11p 23s (1111s)", 0, "4s"),
        ("123456m 11p 22s (123s)", 0, "1p2s"),
        ("12m 11p (333m) (345m) (777z)", 1, "12m1p"),
        (
            "1111m 234p 567p 789p",
            1,
            "23456789m123456789p123456789s1234567z",
        ),
    ] {
        let waits = waits(position);
        assert_eq!(
            (waits.shanten(), waits.tiles().to_string().as_str()),
            (shanten, tiles),
            "{position}"
        );
    }
}

#[test]
fn three_players_have_no_sequences_of_characters() {
    assert_eq!(waits("19m 11z 123456789p").tiles().to_string(), "123789m1z");
    assert_eq!(
        waits("19m 11z 123456789p | rules=tenhou-3p")
            .tiles()
            .to_string(),
        "19m1z"
    );
}

#[test]
fn all_that_is_in_sight_is_not_left() {
    let waits = waits("44z 11p 123456789s | rules=tenhou-3p kita=1 dora=4z seen=1p river=1p");
    assert_eq!(
        (
            waits.tiles().to_string().as_str(),
            waits.left(),
            waits.furiten()
        ),
        ("1p4z", 0, Some(true))
    );
    assert!(
        waits.draws().iter().all(|draw| draw.ron().is_some()),
        "a wait with none left still has its score"
    );
}

#[test]
fn each_way_of_winning_takes_its_own_flags() {
    let points = |flags| {
        waits(&format!("234567m 99p 79s (345p) | {flags}"))
            .draws()
            .iter()
            .map(|draw| (draw.ron(), draw.tsumo()))
            .next()
    };
    assert_eq!(points(""), Some((None, None)));
    assert_eq!(points("haitei"), Some((None, Some(1100))));
    assert_eq!(points("houtei honba=1"), Some((Some(1300), None)));
    assert!(
        !waits("22p 78s").draws()[0].wins(),
        "a part of a hand has no score"
    );
}

#[test]
fn furiten_needs_a_river_or_the_discard_itself() {
    assert_eq!(waits("234567m22345p67s").furiten(), None);
    assert_eq!(waits("234567m22345p67s | river=9s").furiten(), Some(false));
    assert!(
        discards("234567m22345p678s")
            .discards()
            .iter()
            .all(|discard| discard.waits().furiten() == Some(true))
    );
}

#[test]
fn a_ron_is_refused_if_any_wait_is_in_the_river() {
    const FURITEN: Option<&str> = Some("the hand is furiten, so it can't win by ron");
    for (win, refusal) in [
        ("234567m22345p678s", None),
        ("234567m22345p678s | river=6s9s1z seen=5s", None),
        ("234567m22345p678s | river=8s", FURITEN),
        ("234567m22345p678s | river=0s", FURITEN),
        ("234567m22345p678s | river=5s tsumo", None),
        // The waits are those of the tile that was named, and not of the last one.
        ("234567m22345p678s | win=2m river=5s", None),
        ("234567m22345p678s | win=2m river=8m", FURITEN),
        ("234567m22345p67s | win=8s river=5s", FURITEN),
        ("234567m22340p678s | win=5p river=2p", FURITEN),
        // A wait counts though it has no yaku.
        ("234567m22p786s (345p) | river=9s", FURITEN),
        ("19m19p19s12345677z | river=1m rules=tenhou-3p", FURITEN),
        (
            "234567m22345p678s | tsumo river=222p",
            Some("there is a fifth 2p in sight"),
        ),
    ] {
        let (hand, situation, seen, rules) = read(&Rules::TENHOU, win).unwrap();
        let score = riichi::score(&hand, &situation, &rules).unwrap();
        let error = riichi::check_furiten(&score, &seen).err();
        let found = error.map(|error| (error.code(), error.to_string()));
        assert_eq!(
            found,
            refusal.map(|message| (Code::Illegal, message.into())),
            "{win}"
        );
    }
}

#[test]
fn a_good_wait_has_five_tiles_left() {
    // Drawing 2m leaves the two-sided wait on 5s and 8s; drawing either of those leaves only 2m.
    let good = |seen| waits(&format!("13m 456p 789p 11z 67s 7z | seen={seen}")).good();
    assert_eq!(
        [good(""), good("555s"), good("5558s"), good("22m")],
        [Some(4), Some(4), Some(0), Some(2)]
    );
}

#[test]
fn a_red_five_is_discarded_after_the_plain_ones() {
    let fives = |position| {
        discards(position)
            .discards()
            .iter()
            .map(|discard| discard.tile().to_string())
            .filter(|tile| tile.ends_with('p'))
            .collect::<Vec<_>>()
    };
    assert_eq!(fives("123456789m 123s 05p"), ["5p"]);
    assert_eq!(fives("123456789m 1234s 0p"), ["0p"]);
}

#[test]
fn a_tally_refuses_what_cannot_be_and_stays_as_it_was() {
    let tile = |text: &str| text.parse().unwrap();
    let mut tally = Tally::new(&"1p (111p)".parse().unwrap(), &Rules::TENHOU_3P).unwrap();
    let before = tally;
    for refusal in [
        tally.draw(tile("1p")),
        tally.draw(tile("5m")),
        tally.discard(tile("1p")),
        tally.discards().map(drop),
    ] {
        assert_eq!(refusal.unwrap_err().code(), Code::Illegal);
    }
    assert_eq!(tally, before);
    for first_counts in [&[5][..], &[3], &[4, 4, 4, 4], &[255, 2], &[]] {
        let counts = std::array::from_fn(|at| first_counts.get(at).copied().unwrap_or(0));
        assert!(
            Tally::from_counts(&counts, &Rules::TENHOU).is_err(),
            "{first_counts:?}"
        );
    }
}

#[test]
fn a_red_five_still_to_come_has_its_own_points() {
    for (situation, red) in [
        ("", Some((1, Some(3900), Some(5200)))),
        ("seen=555s", Some((1, Some(3900), Some(5200)))),
        ("seen=5555s", None),
        ("river=0s", None),
        ("dora=0s", None),
        ("rules=ema-2025", None),
    ] {
        let waits = waits(&format!("234567m22345p67s | {situation}"));
        let reds = waits
            .draws()
            .iter()
            .map(|draw| draw.red().map(|red| (red.left(), red.ron(), red.tsumo())));
        assert_eq!(Vec::from_iter(reds), [red, None], "{situation}");
    }
}

#[test]
fn red_fives_in_sight_are_held_to_the_rules() {
    for position in [
        "067s1z | seen=0s",
        "67s11z | seen=0s river=0s",
        "67s11z | dora=0p river=0p",
        "67s11z | seen=0m rules=wrc-2025",
    ] {
        let (hand, situation, seen, rules) = read(&Rules::TENHOU, position).unwrap();
        let refusal = riichi::waits(&hand, &situation, &seen, &rules).unwrap_err();
        assert_eq!(refusal.code(), Code::Illegal, "{position}");
    }
}

#[test]
fn a_discard_knows_its_dora() {
    let choices = discards("0m9p1s11z | dora=48p4m8p");
    let each = choices
        .discards()
        .iter()
        .map(|discard| (discard.tile().to_string(), discard.dora()));
    let mut each = Vec::from_iter(each);
    each.sort();
    assert_eq!(
        each,
        [("0m", 2), ("1s", 0), ("1z", 0), ("9p", 2)].map(|(tile, han)| (tile.into(), han))
    );
}

#[test]
fn a_wait_for_chiihou_is_scored_on_its_own_tile() {
    let waits = waits("19m19p19s1123456z | chiihou rules=majsoul");
    assert_eq!(waits.draws()[0].tsumo(), Some(64_000));
}
