//! The sheet of a week that counts, and the working behind it.

use scorekeep_bowling::league::Season;
use scorekeep_bowling::league::ledger::{Audit, Id, Ledger};
use scorekeep_core::Error;
use scorekeep_explain::document::{Report, Section};
use scorekeep_explain::league::{self, figures, working_for};
use serde::{Deserialize, Serialize};

use super::export::TextFile;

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

pub fn sheet(ledger: &Ledger, week: u16) -> Result<Report, Error> {
    Ok(league::sheet(&season(&ledger.audit(), week)?))
}

pub fn sheet_file(
    ledger: &Ledger,
    SheetFileRequest { week, format }: SheetFileRequest,
) -> Result<TextFile, Error> {
    let season = season(&ledger.audit(), week)?;
    let name = |ending| format!("standings-week-{week}.{ending}");
    Ok(match format {
        SheetFormat::Html => {
            TextFile::new(name("html"), "text/html", league::sheet(&season).html())
        }
        SheetFormat::Csv => TextFile::new(name("csv"), "text/csv", figures(&season).csv()),
    })
}

pub fn working(
    ledger: &Ledger,
    WorkingRequest { week, kind, id }: WorkingRequest,
) -> Result<Working, Error> {
    let audit = ledger.audit();
    let season = season(&audit, week)?;
    let (team, bowler) = match kind {
        Subject::Team => (audit.team_name(id), None),
        Subject::Bowler => (None, audit.bowler_name(id)),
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

fn season(audit: &Audit, week: u16) -> Result<Season, Error> {
    audit.season(week).map_err(|mistake| mistake.error)
}
