//! What the play adds to a win, and wins that the play does not allow.

use scorekeep_mahjong::Code;
use scorekeep_mahjong::riichi::table::TableRules;

use crate::assert_refused;
use crate::script::Script;

/// It waits on 6s and 9s, and has no yaku by ron, since its pair is of dragons.
const WAITING: &str = "123m567p23478s55z";

fn b_waits(play: &str) -> Script {
    Script::new(
        &["", WAITING, "", ""],
        &format!("hold back 69s; dora 1z; {play}"),
    )
}

#[test]
fn a_win_on_the_first_draw_is_a_yakuman() {
    let dealer = Script::new(&[WAITING, "", "", ""], "dora 1z; A draws 9s; A tsumo");
    dealer.assert_ends("tenhou", &[48000, -16000, -16000, -16000]);
    b_waits("skip 1; B draws 9s; B tsumo").assert_ends("chiihou", &[-16000, 32000, -8000, -8000]);
}

#[test]
fn a_ron_before_the_first_draw_counts_only_where_there_is_renhou() {
    let early = || b_waits("A passes 9s; B ron");
    assert_refused(
        early().read(),
        Code::NoYaku,
        "E1, event 5: the hand is complete",
    );
    early()
        .under(TableRules::WRC_2025)
        .assert_ends("renhou", &[-8000, 8000, 0, 0]);
}

#[test]
fn riichi_has_ippatsu_for_one_round_and_its_ura() {
    let riichi = |then| b_waits(&format!("skip 5; B draws 3z; B riichi 3z; {then}; B ron"));
    riichi("C passes 9s").assert_ends("riichi ippatsu", &[0, 2600, -2600, 0]);
    riichi("skip 4; C passes 9s").assert_ends("riichi", &[0, 1300, -1300, 0]);
    riichi("skip 4; ura 7z; C passes 9s").assert_ends("riichi ura_dora", &[0, 5200, -5200, 0]);
}

#[test]
fn a_call_ends_ippatsu_and_the_first_turn() {
    let hands = ["", WAITING, "", "1589m1289p15s334z"];
    let play = |start| {
        Script::new(
            &hands,
            &format!("hold back 69s; dora 1z; {start}; A passes 9s; B ron"),
        )
    };
    play("skip 1; B draws 7z; B riichi 7z; skip 2")
        .assert_ends("double_riichi ippatsu", &[-5200, 5200, 0, 0]);
    play("skip 1; B draws 3z; B riichi 3z; D calls 33z; D throws 4z")
        .assert_ends("double_riichi", &[-2600, 2600, 0, 0]);
    play("A passes 3z; D calls 33z; D throws 4z; skip 1; B draws 7z; B riichi 7z; skip 2")
        .assert_ends("riichi ippatsu", &[-2600, 2600, 0, 0]);
}

#[test]
fn the_last_tile_is_a_yaku() {
    b_waits("skip 69; B draws 9s; B tsumo")
        .assert_ends("menzen_tsumo haitei", &[-1000, 2000, -500, -500]);
    let hands = ["", "", WAITING, ""];
    Script::new(
        &hands,
        "hold back 69s; dora 1z; skip 69; B passes 9s; C ron",
    )
    .assert_ends("houtei", &[0, -1300, 1300, 0]);
    assert_refused(
        b_waits("skip 70; C draws 9s").read(),
        Code::Illegal,
        "9s is drawn from an empty wall",
    );
}

#[test]
fn each_kind_of_kan_has_a_replacement_tile_and_an_indicator() {
    let kan = |play| {
        Script::new(
            &["", "111m567p23478s55z", "", ""],
            &format!("hold back 69s; {play}; B draws 9s; B tsumo"),
        )
    };
    kan("dora 1z4p; skip 5; B draws 1m; B ankan 1111m")
        .assert_ends("menzen_tsumo rinshan dora", &[-3900, 7900, -2000, -2000]);
    kan("dora 1z; A passes 1m; B calls 111m").assert_ends("rinshan", &[-700, 1500, -400, -400]);
    let added = "dora 1z; A passes 1m; B calls 11m; B throws 3z; skip 3; B draws 1m; B adds 1m; B draws 9s; B tsumo";
    Script::new(&["", "11m567p23478s355z", "", ""], added)
        .assert_ends("rinshan", &[-700, 1500, -400, -400]);
}

#[test]
fn a_robbed_kan_does_not_end_ippatsu() {
    let play = "hold back 6s; dora 1z; A passes 9s; C calls 99s; C throws 4z; skip 2; B draws 3z; B riichi 3z; C draws 9s; C adds 9s; B ron";
    let script = Script::new(&["", WAITING, "1589m1289p199s34z", ""], play);
    script.assert_ends("riichi ippatsu chankan", &[0, 5200, -5200, 0]);
}

#[test]
fn only_thirteen_orphans_robs_a_closed_kan() {
    let robbed_by = |hand| {
        Script::new(
            &["2468m2468p2999s3z", hand, "", ""],
            "dora 5m; A draws 9s; A ankan 9999s; B ron",
        )
        .under(TableRules::MAJSOUL)
    };
    robbed_by("119m19p1s1234567z").assert_ends("kokushi", &[-32000, 32000, 0, 0]);
    assert_refused(
        robbed_by(WAITING).read(),
        Code::Illegal,
        "B robs a closed kan",
    );
}

#[test]
fn a_red_five_counts_in_a_call() {
    let play = "dora 1z; A passes 0m; B calls 46m; B throws 3z; C passes 8s; B ron";
    let script = Script::new(&["", "46m22567p23467s3z", "", ""], play);
    script.assert_ends("tanyao aka_dora", &[0, 2000, -2000, 0]);
    assert_refused(
        script.under(TableRules::EMA_2025).read(),
        Code::Illegal,
        "one more 0m than the ema-2025 rules have",
    );
}

#[test]
fn two_win_on_a_riichi_discard_whose_stick_is_not_paid() {
    let hands = [
        "123m567p23478s55z",
        "234m22567p23467s",
        "",
        "345m33678p34567s",
    ];
    let script = Script::new(&hands, "dora 1z; A draws 8s; A riichi 8s; D ron; B ron");
    script.assert_ends("pinfu tanyao; pinfu tanyao", &[-4000, 2000, 0, 2000]);
    assert_refused(
        script.under(TableRules::M_LEAGUE).read(),
        Code::Illegal,
        "2 players win on one discard",
    );
}

#[test]
fn whoever_feeds_the_third_dragon_is_liable() {
    let calls = "dora 1z; A passes 5z; B calls 55z; B throws 1p; C passes 6z; B calls 66z; B throws 9p; C passes 2z; D passes 7z; B calls 77z; B throws 3z";
    let won = |how| {
        Script::new(
            &["", "2399m19p3556677z", "", ""],
            &format!("hold back 14m; {calls}; {how}"),
        )
    };
    won("skip 3; B draws 4m; B tsumo").assert_ends("daisangen", &[0, 32000, 0, -32000]);
    won("C passes 4m; B ron").assert_ends("daisangen", &[0, 32000, -16000, -16000]);
}

#[test]
fn a_north_that_is_set_aside_is_a_han_or_can_be_won_on() {
    let play = "hold back 69s; dora 1z; skip 1; B draws 4z; B kita; B draws 9s; B tsumo";
    let script = Script::new(&["", "123567p23478s55z", ""], play);
    script.assert_ends("menzen_tsumo rinshan kita", &[-2000, 3000, -1000]);
    let robbed = Script::new(
        &["", "123567p234s4555z", ""],
        "dora 1z; A draws 4z; A kita; B ron",
    );
    robbed.assert_ends("haku", &[-1300, 1300, 0]);
}

#[test]
fn a_ron_in_furiten_is_illegal() {
    let ron_after = |play| b_waits(&format!("{play}; C passes 9s; B ron")).read();
    for play in [
        "skip 1; B draws 6s; B riichi 6s",
        "skip 1; B draws 3z; B riichi 3z; C passes 6s; skip 3",
    ] {
        assert_refused(
            ron_after(play),
            Code::Illegal,
            "B wins by ron on 9s while furiten",
        );
    }
    assert!(ron_after("A passes 6s; B draws 3z; B riichi 3z").is_ok());
}

#[test]
fn a_move_that_can_not_be_made_names_its_hand_event_and_cause() {
    for (play, cause) in [
        (
            "skip 1; B draws 3z; B throws 4z",
            "E1, event 6: B discards 4z, which is not in their hand",
        ),
        (
            "A passes 5z; B passes 5z; C passes 5z",
            "E1, event 7: there is a fifth 5z",
        ),
        ("skip 1; C draws 3z", "C draws 3z out of turn"),
        (
            "skip 1; B draws 3z; B riichi 1m",
            "a hand that is not ready",
        ),
        (
            "skip 1; B draws 3z; B riichi 3z; skip 3; B draws 4z; B throws 1m",
            "B is in riichi, but discards 1m",
        ),
        (
            "skip 2; C passes 4m; B calls 23m",
            "not from the player before them",
        ),
        (
            "A passes 4m; B calls 23m; B riichi 1m",
            "B declares riichi without having just drawn",
        ),
        (
            "A passes 4m; B calls 56m",
            "B calls with 5m, which is not in their hand",
        ),
        (
            "skip 1; B draws 5z; B adds 5z",
            "a pon that they don't have",
        ),
        ("skip 1; B draws 4z; B kita", "in a game of four"),
        ("skip 3; draw", "drawn with 67 tiles in the wall"),
        (
            "dora 1z2z; skip 1; B draws 9s; B tsumo",
            "2 indicators, but the kans allow 1",
        ),
    ] {
        assert_refused(b_waits(play).read(), Code::Illegal, cause);
    }
    assert_refused(
        b_waits("skip 1; B draws 3z; B tsumo").read(),
        Code::NotWinning,
        "E1, event 6",
    );
}
