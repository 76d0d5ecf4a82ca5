//! One bowler's season, week by week.

use scorekeep_bowling::league::{Basis, Bowler, Night, Season};
use scorekeep_core::{Error, Name};

use super::{gaps, results, working};
use crate::document::{Block, Cell, Chart, Column, Layout, Part, Report, Table, Text};

/// A bowler's own games so far, and their pins.
#[derive(Clone, Copy)]
pub struct Tally {
    pub games: u64,
    pub pins: u64,
}

impl Tally {
    fn of(night: &Night) -> Self {
        let own = night.scores.iter().filter_map(|score| score.bowled());
        Self {
            games: own.clone().count() as u64,
            pins: own.map(u64::from).sum(),
        }
    }

    fn average(self) -> Option<u16> {
        self.pins.checked_div(self.games).map(|mean| mean as u16)
    }
}

/// What was carried in, if anything, and each night with the tally that it brings the bowler to.
pub fn tallies<'a>(
    season: &'a Season,
    bowler: &Bowler,
) -> (Option<Tally>, Vec<(Night<'a>, Tally)>) {
    let (games, pins) = (bowler.games, bowler.pins);
    let (mut tally, mut nights) = (Tally { games, pins }, Vec::new());
    for night in season.history(&bowler.bowler).into_iter().rev() {
        let own = Tally::of(&night);
        nights.push((night, tally));
        tally.games -= own.games;
        tally.pins -= own.pins;
    }
    nights.reverse();
    (Some(tally).filter(|carried| carried.games > 0), nights)
}

pub fn bowler_named<'a>(season: &'a Season, name: &str) -> Result<&'a Bowler, Error> {
    let names = season.bowlers.iter().map(|row| &*row.bowler);
    let unknown = || working::nobody_named(&Name::new(name), "bowler", names);
    season.bowler(name).ok_or_else(unknown)
}

pub fn record(season: &Season, bowler: &Bowler) -> Report {
    let week = format!("After week {}", season.last_week().week);
    let about = [
        bowler.team.as_deref(),
        season.rules.name.as_deref(),
        Some(&week),
    ];
    let (_, nights) = tallies(season, bowler);
    let out_of_turn = nights.iter().filter_map(|(night, _)| {
        Some(format!(
            "Week {} was {}.",
            night.week,
            results::out_of_turn(night.bowled?)
        ))
    });
    let marks = results::score_marks(nights.iter().flat_map(|(night, _)| night.scores));
    let weeks = Part::new(
        "weeks",
        "Week by week",
        weeks(season, bowler).unless_empty(),
    );
    Report::new(
        &bowler.bowler,
        &Vec::from_iter(about.into_iter().flatten()).join(" · "),
    )
    .with_warning(gaps::missing_weeks(season))
    .with(Part::new(
        "figures",
        "The season so far",
        [figures(season, bowler)],
    ))
    .with(charts(bowler, &nights))
    .with(weeks.with_remark(marks.chain(out_of_turn)))
}

fn figures(season: &Season, bowler: &Bowler) -> Table {
    let has_handicap =
        season.rules.has_bowler_handicap() && bowler.next_average.basis != Basis::Vacancy;
    let figures = [
        (
            "Average",
            bowler.average.map(Text::strong).unwrap_or_default().into(),
        ),
        ("Games", Cell::of(bowler.games)),
        ("Pins", Cell::of(bowler.pins)),
        ("High game", Cell::maybe(bowler.high_game())),
        ("High series", Cell::maybe(bowler.high_series())),
        ("Book", Cell::maybe(bowler.entering)),
        (
            "Next hdcp",
            Cell::maybe(has_handicap.then_some(bowler.next_handicap)),
        ),
    ];
    let known = figures
        .into_iter()
        .filter(|(_, cell)| !cell.text.is_empty());
    let (headings, cells): (Vec<_>, Vec<_>) = known.unzip();
    Table::new(headings.into_iter().map(Column::figures), [cells])
}

fn charts(bowler: &Bowler, nights: &[(Night, Tally)]) -> Part {
    let scores = nights.iter().flat_map(|(night, _)| night.scores);
    let games = scores.filter_map(|score| score.bowled()).collect();
    let averages = nights
        .iter()
        .filter_map(|(_, tally)| tally.average())
        .collect();
    let title = match bowler.entering {
        Some(_) => "The average after each week, against the entering one",
        None => "The average after each week",
    };
    let charts = [
        Chart::new(title, averages, bowler.entering),
        Chart::new("Each game, against the average", games, bowler.average),
    ];
    Part::new(
        "charts",
        "Form",
        charts.into_iter().flatten().map(Block::Chart),
    )
    .with_layout(Layout::SectionsInPairs)
}

/// Each week's games, and the average after it.
pub fn weeks(season: &Season, bowler: &Bowler) -> Table {
    let (carried, nights) = tallies(season, bowler);
    let games = nights.first().map_or(0, |(night, _)| night.scores.len());
    let has_handicap = season.rules.has_bowler_handicap();
    let bowls_for_others = nights
        .iter()
        .any(|(night, _)| Some(night.team) != bowler.team.as_deref());
    let columns = std::iter::once(Column::words("Week"))
        .chain(bowls_for_others.then(|| Column::words("Team")))
        .chain((1..=games).map(|game| Column::figures(&game.to_string())))
        .chain([Column::figures("Series")])
        .chain(has_handicap.then(|| Column::figures("Hdcp")))
        .chain(["Games", "Pins", "Average"].map(Column::figures));
    let columns = Vec::from_iter(columns);
    let ending_in = |mut cells: Vec<Cell>, tally: Tally| {
        let average = tally.average().map(Text::strong).unwrap_or_default();
        let ending = [Cell::of(tally.games), Cell::of(tally.pins), average.into()];
        cells.resize(columns.len() - ending.len(), Cell::default());
        cells.into_iter().chain(ending).collect()
    };
    let row = |(night, tally): &(Night, Tally)| {
        let series = Some(Tally::of(night)).filter(|own| own.games > 0);
        let cells = std::iter::once(Cell::of(night.week))
            .chain(bowls_for_others.then(|| Cell::of(night.team)))
            .chain(night.scores.iter().map(Cell::of))
            .chain([Cell::maybe(series.map(|own| own.pins))])
            .chain(has_handicap.then(|| Cell::of(night.handicap)));
        ending_in(cells.collect(), *tally)
    };
    let carried = carried.map(|tally| ending_in(vec!["Earlier".into()], tally));
    let rows = Vec::from_iter(carried.into_iter().chain(nights.iter().map(row)));
    Table::new(columns, rows)
}
