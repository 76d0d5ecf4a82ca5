//! Seasons in which anything may happen, edited as the page edits them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use scorekeep_bowling::league::ledger::{Ledger, WrittenSeries, WrittenWeek};
use scorekeep_bowling::league::{Adjustment, Match};
use scorekeep_sheets::ledger::export;

use crate::{comparable, import, own_and_exported, trios};

#[derive(Clone, Copy, Debug)]
enum Event {
    Nothing,
    Change,
    Forfeit,
    Postpone,
    MakeUp,
    BowlEarly,
    Fine,
    Join,
    Quit,
    Fold,
    RollOff,
}

const HANDICAPS: [(&str, &str); 4] = [
    ("handicap", "66.67%200"),
    ("handicap", "written"),
    ("team_handicap", "90%"),
    ("team_handicap", "80%600"),
];

struct Secretary {
    ledger: Ledger,
    pins: std::iter::Cycle<std::vec::IntoIter<u16>>,
}

impl Secretary {
    fn new(pins: Vec<u16>, (key, value): (&str, &str)) -> Self {
        let mut ledger = trios();
        ledger.rules.remove("handicap");
        let rules = [
            (key, value),
            ("halves", "5"),
            ("absentee_less", "10%"),
            ("points.bowler_game", "1"),
        ];
        ledger
            .rules
            .extend(rules.map(|(key, value)| (key.into(), value.into())));
        for (team, division) in ledger
            .teams
            .iter_mut()
            .zip(["East", "West", "East", "West"])
        {
            team.division = division.into();
        }
        ledger.bowlers[0].group = "Women".into();
        let mut secretary = Self {
            ledger,
            pins: pins.into_iter().cycle(),
        };
        secretary.fill_in();
        secretary
    }

    /// Every empty field that is waited for.
    fn fill_in(&mut self) {
        let is_written = self.ledger.audit().has_written_handicaps();
        let line_ups = self
            .ledger
            .weeks
            .iter_mut()
            .flat_map(|week| &mut week.line_ups);
        let bowling = line_ups.filter(|it| !it.postponed && !it.forfeit);
        for series in bowling.flat_map(|it| &mut it.series) {
            for score in series.scores.iter_mut().filter(|it| it.is_empty()) {
                *score = self.pins.next().unwrap().to_string();
            }
            if is_written && series.handicap.is_empty() {
                series.handicap = (self.pins.next().unwrap() / 4).to_string();
            }
        }
    }

    fn bowl_a_week(&mut self, event: Event) {
        let last = self.ledger.audit().last_week().unwrap();
        self.before_the_week(event, last);
        self.fill_in();
        let mut week = self.ledger.audit().next_week().unwrap();
        if week.line_ups[0].bowled.is_none() {
            self.on_the_night(event, &mut week);
        }
        self.ledger.put_week(week);
        self.fill_in();
    }

    fn before_the_week(&mut self, event: Event, last: u16) {
        let ledger = &mut self.ledger;
        let next = ledger.audit().check_next_week().unwrap();
        let teams = ledger.teams_in(next);
        match event {
            Event::MakeUp => {
                for week in &mut ledger.weeks {
                    for line_up in week.line_ups.iter_mut().filter(|it| it.postponed) {
                        (line_up.postponed, line_up.bowled) = (false, Some(last.max(week.number)));
                    }
                }
            }
            Event::BowlEarly => {
                ledger.put_week(ledger.audit().with_match(next + 1, &teams[..2], Some(last)))
            }
            Event::Fine => {
                let (week, mut all) =
                    (next.to_string(), ledger.audit().rules().adjustments.clone());
                let fine = [
                    ("week", &*week),
                    ("team", "Bats"),
                    ("won", "-1.5"),
                    ("why", "“Late”, again"),
                ];
                all.push(Adjustment::from_texts(fine).unwrap());
                ledger.set_adjustments(&all);
            }
            Event::Join => {
                let team = ledger.add_team(&format!("Joined {next}"));
                ledger.teams.last_mut().unwrap().division = "East".into();
                for name in ["First", "Second"] {
                    ledger.add_bowler(&format!("{name} of {next}"), Some(team));
                }
            }
            Event::Quit => _ = ledger.bowlers[1].left.get_or_insert(next - 1),
            Event::Fold => _ = ledger.teams[3].left.get_or_insert(next - 1),
            Event::RollOff => {
                let weeks = ledger.rules.remove("roll_offs");
                let weeks = weeks.map_or(next.to_string(), |weeks| format!("{weeks}, {next}"));
                ledger.rules.insert("roll_offs".into(), weeks);
            }
            _ => {}
        }
    }

    fn on_the_night(&mut self, event: Event, week: &mut WrittenWeek) {
        match event {
            Event::Change => {
                let name = format!("Substitute {}", week.number);
                let mut relief = WrittenSeries::default();
                relief.bowler = Some(self.ledger.add_bowler(&name, None));
                relief.scores = ["-", "-", ""].map(String::from).into();
                week.line_ups[0].series[0].scores[2] = "-".into();
                week.line_ups[0].series.insert(1, relief);
            }
            Event::Forfeit => week.line_ups[0].forfeit = true,
            Event::Postpone => week.line_ups[..2]
                .iter_mut()
                .for_each(|it| it.postponed = true),
            _ => {}
        }
    }

    /// Each with its week.
    fn results(&self) -> Vec<(u16, Match)> {
        let audit = self.ledger.audit();
        let weeks = audit.season(audit.last_week().unwrap()).unwrap().weeks;
        let matches = weeks.into_iter().map(|it| (it.week, it.matches));
        matches
            .flat_map(|(week, all)| all.into_iter().map(move |it| (week, it)))
            .collect()
    }
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    use Event::*;
    let all = &[
        Nothing, Change, Forfeit, Postpone, MakeUp, BowlEarly, Fine, Join, Quit, Fold, RollOff,
    ];
    prop::collection::vec(prop::sample::select(&all[..]), 1..8)
}

fn secretary() -> impl Strategy<Value = (Vec<u16>, (&'static str, &'static str))> {
    (
        prop::collection::vec(100..250u16, 23),
        prop::sample::select(&HANDICAPS[..]),
    )
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_export_gives_the_command_and_a_new_league_the_same_season((pins, handicap) in secretary(), events in events()) {
        let mut secretary = Secretary::new(pins, handicap);
        events.into_iter().for_each(|event| secretary.bowl_a_week(event));
        let [own, exported] = own_and_exported(&secretary.ledger).map(comparable);
        prop_assert_eq!(&own, &exported);

        let files = export(&secretary.ledger.audit()).unwrap();
        let scores = files.scores.unwrap();
        let files = [("rules.toml", &*files.rules), ("roster.csv", &files.roster), ("scores.csv", &scores)];
        let [again, _] = own_and_exported(&import(Ledger::default(), &files).unwrap().ledger).map(comparable);
        prop_assert_eq!(own, again);
    }

    #[test]
    fn nothing_that_comes_later_changes_a_result((pins, handicap) in secretary(), events in events()) {
        let mut secretary = Secretary::new(pins, handicap);
        for event in events {
            let before = secretary.results();
            secretary.bowl_a_week(event);
            let after = secretary.results();
            for result in before {
                prop_assert!(after.contains(&result), "{event:?} changed {result:?}");
            }
        }
    }
}
