//! A league as the files from which the command prints the same sheet.

use scorekeep_bowling::league::{Member, Season, Series};
use scorekeep_core::Error;
use scorekeep_core::text::inert;
use scorekeep_explain::league::Sheet;
use scorekeep_sheets::{Reader, SeasonFiles};
use serde::Serialize;

use super::book::Book;
use super::league::League;
use super::reading::FileReading;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TextFile {
    name: String,
    r#type: &'static str,
    text: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Exported {
    files: Vec<TextFile>,
    command: Option<&'static str>,
    /// What the files lack, or why there are none.
    caution: Option<String>,
}

impl TextFile {
    pub fn new(name: impl Into<String>, r#type: &'static str, text: String) -> Self {
        Self {
            name: name.into(),
            r#type,
            text,
        }
    }
}

/// An unfinished week stays out, since a file's missing rows would pass for vacancies and byes.
pub fn files(league: &League, (): ()) -> Result<Exported, Error> {
    let book = Book::of(league);
    let season = book.last_week().map(|week| book.season(week));
    if !book.mistakes.is_empty() || season.as_ref().is_some_and(Result::is_err) {
        return Ok(Exported {
            caution: Some("mend the mistake to export. A Backup holds the league as it is".into()),
            ..Exported::default()
        });
    }
    let mut exported = Exported {
        files: vec![
            TextFile::new("rules.toml", "application/toml", book.rules.to_toml()),
            TextFile::new("roster.csv", "text/csv", roster(&book)),
        ],
        command: None,
        caution: book.gaps.first().map(|(week, _)| match season {
            Some(_) => format!("week {week} is not finished, so the files leave it out"),
            None => format!("the scores can be exported once week {week} is finished"),
        }),
    };
    if let Some(Ok(season)) = season {
        let scores = scores(&book, season.last_week().week);
        exported
            .files
            .push(TextFile::new("scores.csv", "text/csv", scores));
        match difference(&exported.files[1..], &season) {
            None => {
                exported.command =
                    Some("scorekeep bowling league --rules rules.toml roster.csv scores.csv")
            }
            difference => exported.caution = difference,
        }
    }
    Ok(exported)
}

pub fn roster(book: &Book) -> String {
    let carried = |count: u32| shown(Some(count).filter(|&count| count > 0));
    let row = |member: Member| {
        let team = member.team.unwrap_or("Substitutes");
        let names = [team, member.bowler].map(|name| inert(name.into()));
        let figures = [
            shown(member.entering),
            carried(member.games),
            carried(member.pins),
        ];
        names.into_iter().chain(figures).collect()
    };
    let header = ["Team", "Bowler", "Entering", "Games", "Pins"].map(String::from);
    table(header.into(), book.scorebook.members().map(row))
}

fn scores(book: &Book, last_week: u16) -> String {
    let row = |series: Series| {
        let names = [
            series.opponent.unwrap_or(""),
            series.team,
            series.bowler.unwrap_or("Vacant"),
        ];
        let numbers = [series.week.to_string(), shown(series.lane)].into_iter();
        let scores = series.scores.iter().map(ToString::to_string);
        numbers
            .chain(names.map(|name| inert(name.into())))
            .chain(scores)
            .collect()
    };
    let header = ["Week", "Lane", "Opponent", "Team", "Bowler"]
        .map(String::from)
        .into_iter();
    let games = (1..=book.games).map(|game| format!("Game {game}"));
    let counted = book
        .scorebook
        .series()
        .filter(|series| series.week <= last_week);
    table(header.chain(games).collect(), counted.map(row))
}

fn shown(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn table(header: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    // The byte order mark tells Excel that the names are in UTF-8.
    let mut file = csv::Writer::from_writer(Vec::from("\u{feff}"));
    for row in std::iter::once(header).chain(rows) {
        file.write_record(row)
            .expect("each row has a cell for each column");
    }
    String::from_utf8_lossy(&file.into_inner().expect("memory takes any bytes")).into()
}

/// Reads the files back as the command would. A field can hold what a file can't say, such as a
/// bowler who is called Total.
fn difference(files: &[TextFile], season: &Season) -> Option<String> {
    let mut gathered = SeasonFiles::default();
    for TextFile { name, text, .. } in files {
        let reader = Reader::under(season.rules.variant).for_league();
        FileReading::of(name, text.as_bytes(), reader, &mut gathered);
    }
    let read_back = gathered.season(&season.rules, None);
    let is_same =
        read_back.is_ok_and(|(other, _)| Sheet::of(&other).html() == Sheet::of(season).html());
    let caution = "these files give a sheet that differs from this page's. Look for a game of 0, a name \
                   that starts with = + - or @, or one that means something else in a file, such as Total";
    (!is_same).then(|| caution.into())
}
