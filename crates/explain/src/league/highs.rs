//! The sheet's lists of high scores.

use scorekeep_bowling::league::{High, HighAverage, HighScores, Highs, Rules, Season};

use crate::document::{Cell, Column, Layout, Part, Section, Table, Text};

/// Wide enough for most names, so that the tables line up.
const NAME_WIDTH: usize = 22;

pub fn part(heading: &str, highs: &HighScores, rules: &Rules) -> Part {
    let has_own = rules.has_bowler_handicap();
    let groups = highs.groups.iter();
    let groups =
        groups.map(|group| section(&format!("Bowlers: {}", group.name), &group.highs, has_own));
    let sections = [
        section("Teams", &highs.teams, rules.has_handicap()),
        section("Bowlers", &highs.bowlers, has_own),
    ];
    Part::new(
        "highs",
        heading,
        sections.into_iter().chain(groups).flatten(),
    )
    .with_layout(Layout::SectionsInPairs)
}

/// The lists for the prizes, with what it takes to be in them.
pub fn of_season(season: &Season) -> Part {
    let games = season.games_for_a_prize;
    let least = (games > 1).then(|| format!("A bowler needs {games} games to be in these lists."));
    let one_each = season.rules.prizes.one_each.then(|| {
        "Each stands only in the first list that they reach: average, scratch series, scratch game, handicap series, handicap game.".into()
    });
    part(
        "High scores of the season",
        &season.season_highs(),
        &season.rules,
    )
    .with_remark(least.into_iter().chain(one_each))
}

fn section(whose: &str, highs: &Highs, has_handicap: bool) -> Option<Section> {
    let handicap =
        has_handicap.then(|| table("Handicap", &highs.handicap_game, &highs.handicap_series));
    let scratch = table("Scratch", &highs.scratch_game, &highs.scratch_series);
    let tables = [averages(&highs.average), scratch]
        .into_iter()
        .chain(handicap);
    let blocks = Vec::from_iter(tables.filter_map(Table::unless_empty).map(Into::into));
    (!blocks.is_empty()).then(|| Section {
        heading: Some(Text::strong(whose)),
        blocks,
    })
}

fn averages(list: &[HighAverage]) -> Table {
    let columns = [
        Column::figures("").at_least(4),
        Column::words("Average").at_least(NAME_WIDTH),
    ]
    .into_iter()
    .chain(["Games", "Pins"].map(Column::figures));
    let row = |high: &HighAverage| {
        vec![
            Text::strong(high.average).into(),
            Cell::of(&high.name),
            Cell::of(high.games),
            Cell::of(high.pins),
        ]
    };
    Table::new(columns, list.iter().map(row))
}

/// The best games, with the best series beside them.
fn table(kind: &str, games: &[High], series: &[High]) -> Table {
    let columns = [("game", games), ("series", series)].map(|(what, list)| {
        // With one prize each, nobody may be left for a list.
        let heading = list.first().map(|_| format!("{kind} {what}"));
        let names = Column::words(&heading.unwrap_or_default()).at_least(NAME_WIDTH);
        [Column::figures("").at_least(4), names]
    });
    let cells = |high: Option<&High>| match high {
        Some(high) => [Text::strong(high.pins).into(), Cell::of(&high.name)],
        None => [Cell::default(), Cell::default()],
    };
    let rows = (0..games.len().max(series.len()))
        .map(|at| [cells(games.get(at)), cells(series.get(at))].concat());
    Table::new(columns.concat(), rows)
}

pub fn most_improved(season: &Season) -> Part {
    let columns = std::iter::once(Column::words("Bowler"))
        .chain(["Book", "Avg", "Gain"].map(Column::figures));
    let rows = season.most_improved().into_iter().map(|row| {
        vec![
            Cell::of(&row.bowler),
            Cell::maybe(row.entering),
            Cell::maybe(row.average),
            Text::strong(format!("{:+}", row.improvement().unwrap_or(0))).into(),
        ]
    });
    let table = Table::new(columns, rows).unless_empty();
    Part::new("improved", "Most improved", table).with_layout(Layout::Small)
}
