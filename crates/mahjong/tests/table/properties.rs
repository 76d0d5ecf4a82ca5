//! What holds for any game, under any rules.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use scorekeep_mahjong::riichi::table::{
    Chombo, Ending, Enough, Game, HonbaTo, LastSticks, Need, Outcome, Player, Ruling, Step,
    TableRules, Ties, Win,
};
use scorekeep_mahjong::riichi::{Limit, Size};

const VALUES: [&str; 14] = [
    "1 30",
    "1 30",
    "2 30",
    "2 40",
    "3 25",
    "4 30",
    "mangan",
    "6",
    "3900",
    "1000/2000",
    "yakuman pao 2",
    "234567p22345678s --dora 1p7z --ura 2s",
    "123p11s555666z (777z) --win 1s pao 3",
    "234067p22s678s [1111z] --haitei",
];

fn rules() -> impl Strategy<Value = TableRules> {
    let changes = (any::<[bool; 8]>(), 1..=2_u8, 1..=3_u8);
    (select(TableRules::PRESETS), prop::option::of(changes)).prop_map(|(mut rules, changes)| {
        if let Some((
            [
                shared,
                lost,
                each,
                busting,
                goal,
                mangan,
                yakitori,
                floating,
            ],
            rounds,
            rons,
        )) = changes
        {
            rules.ties = if shared { Ties::Shared } else { Ties::BySeat };
            rules.last_sticks = [LastSticks::ToFirst, LastSticks::Lost][usize::from(lost)];
            rules.honba_to = [HonbaTo::Nearest, HonbaTo::EachWinner][usize::from(each)];
            rules.chombo = [Chombo::Penalty(20), Chombo::Mangan][usize::from(mangan)];
            rules.goal = goal.then_some(rules.return_points);
            rules.yakitori = 7 * u16::from(yakitori);
            for afloat in (1..rules.players().into()).filter(|_| floating) {
                let first = afloat as i32;
                rules.floating_uma[afloat] = Some([first + 1, -1, -first, 0]);
            }
            (rules.busting, rules.rounds, rules.rons) = (busting, rounds, rons);
        }
        rules
    })
}

/// A line of the players 1 to 4, which the rules may refuse.
fn hand() -> impl Strategy<Value = String> {
    let some =
        |most| subsequence(vec!["1", "2", "3", "4"], 0..=most).prop_map(|some| some.join(", "));
    let win = || (1..=4, select(&VALUES[..]));
    let ron = |from: i32, (winner, value)| format!("{winner} ron {from} {value}");
    let ending = prop_oneof![
        4 => win().prop_map(|(winner, value)| format!("{winner} tsumo {value}")),
        8 => (1..=4, prop::collection::vec(win(), 1..=3)).prop_map(move |(from, wins)| {
            Vec::from_iter(wins.into_iter().map(|win| ron(from, win))).join("; ")
        }),
        6 => some(4).prop_map(|ready| format!("draw {ready}")),
        1 => (1..=4, some(4)).prop_map(|(one, ready)| format!("nagashi {one}; draw {ready}")),
        1 => Just("abort".to_owned()),
        1 => (1..=4).prop_map(|one| format!("chombo {one}")),
    ];
    let hand = (some(2), ending).prop_map(|(riichi, ending)| match riichi.is_empty() {
        true => ending,
        false => format!("riichi {riichi}; {ending}"),
    });
    prop_oneof![
        50 => hand,
        2 => (1..=4, 0..40).prop_map(|(one, amount)| format!("penalty {one} {amount}.5")),
        1 => Just("end".to_owned()),
    ]
}

fn games(most_hands: usize) -> impl Strategy<Value = Game> {
    let name = r#"[a-c"“,;#' é山-]{0,4}|[Rr]on|draw|--dora|3|end|all|E1|ツモ"#;
    let names = prop::array::uniform4(name);
    let hands = prop::collection::vec(hand(), 0..most_hands);
    (rules(), names, hands).prop_filter_map("names clash", |(rules, names, hands)| {
        let players = usize::from(rules.players());
        let numbered = Game::new(&["1", "2", "3", "4"][..players], &rules).unwrap();
        let mut game = Game::new(&names[..players], &rules).ok()?;
        for told in hands
            .iter()
            .filter_map(|hand| numbered.read_line(hand).ok())
        {
            let before = game.clone();
            if game.take(told).is_err() {
                assert_eq!(game, before);
            }
        }
        Some(game)
    })
}

/// What comes of a win.
#[derive(Debug)]
struct After {
    size: Size,
    points: u32,
    /// The last of the places that the winner shares, or else their own.
    place: u8,
    ends: bool,
}

/// None if the win is not possible.
fn after(game: &Game, winner: Player, from: Option<Player>, size: Size) -> Option<After> {
    let win = Win::new(winner, size);
    let ending = match from {
        None => Ending::Tsumo(win),
        Some(discarder) => Ending::Ron {
            discarder,
            wins: vec![win],
        },
    };
    let riichi = Vec::new();
    let outcome = Outcome { riichi, ending };
    let points = game.preview(outcome.clone()).ok()?.wins()[0]
        .value()
        .points();
    let mut game = game.clone();
    game.play(outcome).ok()?;
    let standings = game.standings();
    let place = standings[winner.index()].place();
    Some(After {
        size,
        points,
        place: standings
            .iter()
            .filter(|each| each.place() <= place)
            .count() as u8,
        ends: game.end().is_some(),
    })
}

/// Holds what is `enough` by one way to every win that there is by that way.
fn check(enough: Option<Enough>, wins: &[After], need: &Need, must_end: bool) {
    let gains = |win: &After| win.place <= need.place && (win.ends || !must_end);
    let from = |points: u32| wins.iter().filter(move |win| win.points >= points);
    let sufficient = Vec::from_iter(wins.iter().filter(|win| from(win.points).all(gains)));
    let is_usual = |win: &After| !matches!(win.size.han_and_fu(), Some((_, Some(51..))));
    let usual = sufficient.iter().filter(|win| is_usual(win));
    assert_eq!(
        enough.map(|enough| enough.points),
        usual.map(|win| win.points).min()
    );
    let Some(enough) = enough else { return };
    let named = |size| wins.iter().find(|win| win.size == size).unwrap();
    let win = named(enough.size);
    assert!(
        gains(win) && is_usual(win) && win.ends == enough.ends,
        "{win:?}"
    );
    assert_eq!(
        enough.ends_from == Some(enough.payment),
        from(win.points).all(|win| win.ends)
    );
    let cheapest = enough.rarer.map_or(win, |(_, size)| named(size));
    assert!(gains(cheapest) && sufficient.iter().all(|win| win.points >= cheapest.points));
    assert_eq!(enough.is_any, sufficient.len() == wins.len());
}

fn every_size() -> Vec<Size> {
    let fu = || (20..=170).step_by(5);
    let counted = (1..=4).flat_map(|han| fu().map(move |fu| Size::counted(han, Some(fu))));
    let limits = Limit::ALL.map(Size::from);
    Vec::from_iter(counted.chain(limits).chain((2..=7).map(Size::yakuman)))
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(25_000),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn points_and_sticks_add_up_to_the_start(mut game in games(50)) {
        let start = i64::from(game.rules().start) * i64::from(game.rules().players());
        let lost = match (game.end(), game.rules().last_sticks) {
            (Some(_), LastSticks::ToFirst) => 0,
            _ => 1000 * game.sticks() as i64,
        };
        prop_assert_eq!(game.standings().iter().map(|each| each.score()).sum::<i64>() + lost, start);
        while !game.hands().is_empty() {
            let points: i64 = game.players().map(|player| game.score(player)).sum();
            prop_assert_eq!(points + 1000 * game.sticks() as i64, start);
            game.undo();
        }
        prop_assert!(game.standings().iter().all(|each| each.chombo() == 0.0));
    }

    #[test]
    fn results_sum_to_zero_but_for_penalties_and_lost_sticks(
        game in games(90).prop_filter("unfinished", |game| game.end().is_some()),
    ) {
        let is_chombo = |ending: &Ending| matches!(ending, Ending::Chombo(_));
        let chombos = game.hands().iter().filter(|hand| is_chombo(&hand.outcome().ending)).count();
        let penalties = match game.rules().chombo {
            Chombo::Penalty(each) => f64::from(each) * chombos as f64,
            _ => 0.0,
        };
        let given = |step| match step {
            Step::Ruling(&Ruling::Penalty(_, points)) => f64::from(points) / 1000.0,
            _ => 0.0,
        };
        let penalties = penalties + game.steps().map(given).sum::<f64>();
        let lost = if game.rules().last_sticks == LastSticks::Lost { game.sticks() } else { 0 };
        let sum: f64 = game.standings().iter().map(|each| each.result()).sum();
        prop_assert!((sum + penalties + lost as f64).abs() < 1e-9, "{}", sum);
    }

    #[test]
    fn a_game_prints_as_a_sheet_that_reads_back_the_same(game in games(30)) {
        prop_assert_eq!(Game::from_sheet(&game.to_sheet(), &TableRules::WRC_2025), Ok(game));
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn what_it_takes_gains_the_place_and_nothing_cheaper_does(game in games(20)) {
        let outlook = game.outlook(&[]);
        let needs = &outlook.needs;
        let places = Vec::from_iter(game.standings().iter().map(|each| each.place()));
        for (player, own) in game.players().zip(&places).filter(|_| game.end().is_none()) {
            for above in places.iter().filter(|&place| place < own) {
                prop_assert!(needs.iter().any(|need| (need.player, need.place) == (player, *above)));
            }
        }
        for need in needs {
            prop_assert_eq!((places[need.rival.index()], need.rons[0].0), (need.place, need.rival));
        }
        let leads = outlook.leads.iter().map(|need| (need, true));
        for (need, must_end) in needs.iter().map(|need| (need, false)).chain(leads) {
            let rons = need.rons.iter().map(|&(from, enough)| (Some(from), enough));
            for (from, enough) in rons.chain([(None, need.tsumo)]) {
                let wins = every_size().into_iter().filter_map(|size| after(&game, need.player, from, size));
                check(enough, &Vec::from_iter(wins), need, must_end);
            }
        }
        for draw in &outlook.draws {
            let mut game = game.clone();
            let ending = Ending::Draw { ready: draw.ready.clone(), nagashi: Vec::new() };
            game.play(Outcome { riichi: Vec::new(), ending }).unwrap();
            let places = Vec::from_iter(game.standings().iter().map(|each| each.place()));
            prop_assert_eq!((&places, game.end().is_some()), (&draw.places, draw.ends));
        }
    }
}
