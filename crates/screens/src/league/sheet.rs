//! The sheet of a week that counts, and the working behind it.

use scorekeep_core::Error;
use scorekeep_explain::document::Section;
use scorekeep_explain::league::{Sheet, csv, working_for};
use serde::{Deserialize, Serialize};

use super::book::Book;
use super::export::TextFile;
use super::league::{Id, League};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SheetFileRequest {
    week: u16,
    format: SheetFormat,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SheetFormat {
    Html,
    Csv,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WorkingRequest {
    week: u16,
    kind: Subject,
    id: Id,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Bowler,
    Team,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Working {
    sections: Vec<Section>,
    /// A bowler's own games, oldest first.
    games: Vec<u16>,
    average: Option<u16>,
}

pub fn view(league: &League, week: u16) -> Result<Sheet, Error> {
    Ok(Sheet::of(&Book::of(league).whole_season(week)?))
}

pub fn file(
    league: &League,
    SheetFileRequest { week, format }: SheetFileRequest,
) -> Result<TextFile, Error> {
    let season = Book::of(league).whole_season(week)?;
    let name = |ending| format!("standings-week-{week}.{ending}");
    Ok(match format {
        SheetFormat::Html => TextFile::new(name("html"), "text/html", Sheet::of(&season).html()),
        SheetFormat::Csv => TextFile::new(name("csv"), "text/csv", csv(&season)),
    })
}

pub fn working(
    league: &League,
    WorkingRequest { week, kind, id }: WorkingRequest,
) -> Result<Working, Error> {
    let book = Book::of(league);
    let season = book.whole_season(week)?;
    let (team, bowler) = match kind {
        Subject::Team => (book.team_name(id), None),
        Subject::Bowler => (None, book.bowler_name(id)),
    };
    let sections = match working_for(&season, team.or(bowler).unwrap_or_default()) {
        Ok(document) => document.sections,
        Err(_) => vec![format!("They have no scores up to week {week}.").into()],
    };
    let nights = bowler.map(|name| season.history(name)).unwrap_or_default();
    let scores = nights.iter().flat_map(|night| night.scores);
    Ok(Working {
        sections,
        games: scores.filter_map(|score| score.bowled()).collect(),
        average: bowler.and_then(|name| season.bowler(name)?.average),
    })
}
