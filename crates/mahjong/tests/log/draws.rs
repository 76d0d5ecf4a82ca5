//! Hands that nobody wins.

use scorekeep_mahjong::Code;
use scorekeep_mahjong::riichi::table::TableRules;

use crate::assert_refused;
use crate::script::Script;

const READY: [&str; 4] = [
    "123m567p23478s55z",
    "234m22567p23467s",
    "345m33678p34567s",
    "456m44789p12367s",
];

#[test]
fn who_is_ready_at_a_draw_is_told_from_the_tiles() {
    let play = "dora 1z; A draws 3z; A riichi 3z; skip 69; draw";
    let script = Script::new(&[READY[0], "", READY[2], ""], play);
    script.assert_ends("riichi A; draw A, C", &[500, -1500, 1500, -1500]);
}

#[test]
fn a_list_of_the_ready_may_hide_a_hand_but_not_invent_one() {
    let log = Script::new(&[READY[0], "", READY[2], ""], "dora 1z; skip 70; draw").mjai();
    let listing = |shown| {
        crate::read(&log.replace(
            r#""type":"ryukyoku""#,
            &format!(r#""type":"ryukyoku","tenpais":{shown}"#),
        ))
    };
    let game = listing("[true,false,false,false]").unwrap().into_game();
    assert_eq!(game.line_of(game.hands()[0].outcome()), "draw A");
    assert_refused(
        listing("[true,true,true,false]"),
        Code::Mismatch,
        "B is ready, but their tiles are not",
    );
}

#[test]
fn on_the_two_sites_a_wait_on_a_fifth_tile_is_ready_unless_all_four_are_closed() {
    let play = "dora 1z; A passes 1p; B calls 11p; B throws 3z; skip 69; draw";
    let with_a_pon = || Script::new(&["", "123456789m111p3z", "", ""], play);
    with_a_pon().assert_ends("draw B", &[-1000, 3000, -1000, -1000]);
    with_a_pon()
        .under(TableRules::MAJSOUL)
        .assert_ends("draw B", &[-1000, 3000, -1000, -1000]);
    with_a_pon()
        .under(TableRules::WRC_2025)
        .assert_ends("draw", &[0; 4]);
    let closed = Script::new(&["", "123456789m1111p", "", ""], "dora 1z; skip 70; draw");
    closed.assert_ends("draw", &[0; 4]);
}

#[test]
fn a_river_of_terminals_and_honours_is_nagashi_unless_one_was_called() {
    let river = "1m 1m 1m 9m 9m 9m 1p 1p 1p 9p 9p 9p 1s 1s 1s 9s 9s".split(' ');
    let turns = Vec::from_iter(river.map(|tile| format!("D passes {tile}"))).join("; skip 3; ");
    let hands = ["2468m2468p278s12z", "", "", ""];
    let ending = |last| Script::new(&hands, &format!("dora 1z; skip 3; {turns}; {last}; draw"));
    ending("skip 2").assert_ends("nagashi D; draw", &[-4000, -2000, -2000, 8000]);
    ending("skip 2")
        .under(TableRules::M_LEAGUE)
        .assert_ends("draw", &[0; 4]);
    ending("A calls 78s; A throws 2m; skip 2").assert_ends("draw", &[0; 4]);
}

#[test]
fn nine_kinds_may_give_up_on_the_first_draw() {
    let after = |play| {
        Script::new(
            &["", "159m159p159s1225z", "", ""],
            &format!("dora 1z; {play}; draw"),
        )
    };
    after("skip 1; B draws 5m").assert_ends("abort", &[0; 4]);
    assert_refused(
        after("skip 5; B draws 5m").read(),
        Code::Illegal,
        "no cause for an abortive draw",
    );
    let script = after("skip 1; B draws 5m").under(TableRules::WRC_2025);
    assert_refused(
        script.read(),
        Code::Illegal,
        "these rules have no abortive draws",
    );
}

#[test]
fn four_winds_end_the_hand() {
    let last = |tile| {
        Script::new(
            &[""; 4],
            &format!("dora 1z; A passes 3z; B passes 3z; C passes 3z; D passes {tile}; draw"),
        )
    };
    last("3z").assert_ends("abort", &[0; 4]);
    assert_refused(last("4z").read(), Code::Illegal, "no cause");
}

#[test]
fn four_riichi_end_the_hand_and_are_all_paid() {
    let play = "dora 1z; A draws 3z; A riichi 3z; B draws 4z; B riichi 4z; C draws 6z; C riichi 6z; D draws 7z; D riichi 7z; draw";
    Script::new(&READY, play).assert_ends("riichi A, B, C, D; abort", &[-1000; 4]);
}

#[test]
fn four_kans_end_the_hand_if_two_players_made_them() {
    let hands = ["111222333m2468p", "999m2468p2468s12z", "", ""];
    let kans = "A draws 1m; A ankan 1111m; A draws 2m; A ankan 2222m; A draws 3m; A ankan 3333m; A passes 9m";
    let after = |play| Script::new(&hands, &format!("dora 1z; {kans}; {play}; draw"));
    after("B calls 999m; B passes 3z").assert_ends("abort", &[0; 4]);
    assert_refused(after("B passes 3z").read(), Code::Illegal, "no cause");
}

#[test]
fn three_rons_end_the_hand_and_their_riichi_is_not_paid() {
    Script::new(&READY, "dora 1z; A draws 8s; A riichi 8s; draw").assert_ends("abort", &[0; 4]);
}
