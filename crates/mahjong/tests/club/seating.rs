use std::collections::HashSet;

use scorekeep_core::Name;
use scorekeep_mahjong::riichi::club::{Counting, Entrant, History, Round, Seating, Tournament};
use scorekeep_mahjong::riichi::table::TableRules;

use crate::season;

const FOURS: TableRules = TableRules::TENHOU;

fn tables(rounds: &[Round]) -> impl Iterator<Item = &Vec<usize>> {
    rounds.iter().flat_map(|round| &round.tables)
}

fn repeats(rounds: &[Round]) -> usize {
    let mut met = HashSet::new();
    let pairs = tables(rounds).flat_map(|table| {
        table
            .iter()
            .flat_map(move |one| table.iter().map(move |other| (one, other)))
    });
    pairs
        .filter(|&(one, other)| one < other && !met.insert((one, other)))
        .count()
}

fn spread(counts: &[usize]) -> usize {
    counts.iter().max().unwrap() - counts.iter().min().unwrap()
}

/// Seats them, checks all that every seating promises, and gives its repeats.
#[track_caller]
fn seat(players: usize, rounds: usize, rules: &TableRules) -> usize {
    let (seating, seats) = (
        Seating::new(players, rounds, rules).unwrap(),
        rules.players().into(),
    );
    let (mut taken, mut turns_out) = (vec![vec![0; seats]; players], vec![0; players]);
    assert_eq!(seating.rounds().len(), rounds);
    for round in seating.rounds() {
        let mut present = [round.tables.concat(), round.out.clone()].concat();
        present.sort_unstable();
        assert!(present.into_iter().eq(0..players) && round.out.len() == players % seats);
        for (seat, &player) in round
            .tables
            .iter()
            .flat_map(|table| table.iter().enumerate())
        {
            taken[player][seat] += 1;
        }
        round.out.iter().for_each(|&player| turns_out[player] += 1);
        assert!(spread(&turns_out) <= 1, "someone sits out out of turn");
    }
    assert!(taken.iter().all(|counts| spread(counts) <= 1), "{taken:?}");
    assert_eq!(seating.repeats(), repeats(seating.rounds()));
    seating.repeats()
}

#[test]
fn nobody_meets_twice_at_the_usual_sizes() {
    let sizes = [
        (16, 5),
        (20, 5),
        (24, 5),
        (28, 7),
        (32, 8),
        (36, 8),
        (40, 7),
        (44, 7),
        (48, 8),
        (100, 10),
        (400, 10),
    ];
    for (players, rounds) in sizes {
        assert_eq!(seat(players, rounds, &FOURS), 0, "{players} over {rounds}");
    }
}

#[test]
fn finite_fields_let_everyone_meet_once() {
    for players in [4, 16, 28, 40, 52, 64, 76] {
        assert_eq!(seat(players, (players - 1) / 3, &FOURS), 0, "{players}");
    }
    assert_eq!(seat(32, 9, &FOURS), 0);
}

#[test]
fn a_symmetry_reaches_a_size_that_has_no_field() {
    assert_eq!(seat(24, 7, &FOURS), 0);
}

#[test]
fn those_who_are_over_sit_out_in_turn() {
    for (players, rounds) in [(18, 4), (19, 5), (21, 5), (30, 7), (35, 8), (103, 12)] {
        assert_eq!(seat(players, rounds, &FOURS), 0, "{players} over {rounds}");
    }
}

#[test]
fn where_repeats_are_certain_there_are_no_more_than_need_be() {
    // Every pair meets, and the rest of the meetings are repeats.
    for (players, rounds) in [(12, 6), (16, 8), (4, 3), (7, 9)] {
        let (meetings, pairs) = (players / 4 * 6 * rounds, players * (players - 1) / 2);
        assert_eq!(
            seat(players, rounds, &FOURS),
            meetings - pairs,
            "{players} over {rounds}"
        );
    }
}

#[test]
fn rules_for_three_have_tables_of_three() {
    for (players, rounds) in [(9, 4), (15, 5), (20, 6)] {
        assert_eq!(
            seat(players, rounds, &TableRules::TENHOU_3P),
            0,
            "{players} over {rounds}"
        );
    }
}

#[test]
fn the_same_input_gives_the_same_seating() {
    assert_eq!(Seating::new(26, 6, &FOURS), Seating::new(26, 6, &FOURS));
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for (players, rounds) in [(3, 1), (1001, 1), (usize::MAX, 1), (16, 0), (16, 101)] {
        assert!(Seating::new(players, rounds, &FOURS).is_err());
    }
}

#[test]
fn the_rest_of_a_tournament_avoids_those_who_have_met() {
    let mut rounds = Seating::new(22, 2, &FOURS).unwrap().rounds().to_vec();
    let staying = |table: &Vec<usize>| {
        table
            .iter()
            .map(|&player| (player < 21).then_some(player))
            .collect()
    };
    let history = History::new(21, tables(&rounds).map(staying), &FOURS).unwrap();
    let rest = Seating::going_on(&history, 2, &FOURS).unwrap();
    rounds.extend_from_slice(rest.rounds());
    let out = Vec::from_iter(rounds.iter().flat_map(|round| &round.out));
    assert_eq!((rest.repeats(), repeats(&rounds)), (0, 0));
    assert_eq!(HashSet::<_>::from_iter(&out).len(), out.len());
}

#[test]
fn by_the_standings_it_finds_the_only_round_without_a_repeat() {
    let all = Seating::new(16, 5, &FOURS).unwrap();
    let played = tables(&all.rounds()[..4]).map(|table| table.iter().copied().map(Some).collect());
    let last = Seating::by_standings(&History::new(16, played, &FOURS).unwrap(), &FOURS);
    assert_eq!(repeats(&[&all.rounds()[..4], last.rounds()].concat()), 0);
}

/// Each table's names in the order of the alphabet, and then those who sit out.
fn next_round(games: &[&str], players: Option<&str>) -> (u64, usize, String) {
    let players = players.map(|names| {
        names
            .split(' ')
            .map(|name| Entrant::from(&Name::new(name)))
            .collect()
    });
    let next = Tournament::after(&season(Counting::default(), games), players, &FOURS).unwrap();
    let round = next.named_rounds().next().unwrap();
    let sorted = |players: &Vec<&Entrant>| {
        let mut names = Vec::from_iter(players.iter().map(ToString::to_string));
        names.sort();
        names.concat()
    };
    let tables = Vec::from_iter(round.tables.iter().chain([&round.out]).map(sorted));
    (round.round, next.repeats, tables.join(" "))
}

const FIRST_ROUND: [&str; 4] = [
    "A 44 E 30 I 20 M 6",
    "B 43 F 29 J 19 N 9",
    "C 42 G 28 K 18 O 12",
    "D 41 H 27 L 17 P 15",
];

#[test]
fn neighbours_in_the_standings_sit_together() {
    assert_eq!(
        next_round(&FIRST_ROUND, None),
        (2, 0, "ABCD EFGH IJKL MNOP ".into())
    );
}

#[test]
fn a_newcomer_stands_at_zero_and_the_last_sits_out() {
    let players = Some("A B C D E F G H I J K L M N O P Z");
    assert_eq!(
        next_round(&FIRST_ROUND, players),
        (2, 0, "ABCD EFGH JKLZ INOP M".into())
    );
}

#[test]
fn two_tables_repeat_as_few_meetings_as_they_can() {
    assert_eq!(
        next_round(&FIRST_ROUND[..2], None),
        (2, 4, "ABEF IJMN ".into())
    );
}

#[test]
fn numbers_must_be_as_many_as_the_players_so_far() {
    let season = season(Counting::default(), &FIRST_ROUND);
    let after = |count| Tournament::after(&season, Entrant::numbered(count, &FOURS).ok(), &FOURS);
    assert_eq!(after(16).unwrap().players[0], Entrant::Name("A".into()));
    assert!(after(20).unwrap_err().to_string().contains("16 players"));
}
