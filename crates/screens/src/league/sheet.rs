//! The sheets of a week that counts, and the working behind them.

use scorekeep_bowling::league::Season;
use scorekeep_bowling::league::ledger::{Audit, Id, Ledger, Subject};
use scorekeep_core::Error;
use scorekeep_explain::document::{Report, Section};
use scorekeep_explain::league::{Sheet, working_for};
use serde::{Deserialize, Serialize};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SheetRequest {
    week: u16,
    sheet: WantedSheet,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum WantedSheet {
    Standings,
    Recaps,
    Record { bowler: Id },
    End,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SheetFormat {
    Html,
    Csv,
    Xlsx,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SheetFile {
    name: String,
    r#type: &'static str,
    content: FileContent,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum FileContent {
    Text(String),
    Bytes(Vec<u8>),
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WorkingRequest {
    week: u16,
    kind: Subject,
    id: Id,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Working {
    sections: Vec<Section>,
    /// A bowler's own games, oldest first.
    games: Vec<u16>,
    average: Option<u16>,
}

impl SheetRequest {
    fn resolve(self, ledger: &Ledger) -> Result<(Sheet, Season), Error> {
        let audit = ledger.audit();
        let sheet = match self.sheet {
            WantedSheet::Standings => Sheet::Standings,
            WantedSheet::Recaps => Sheet::Recaps,
            WantedSheet::Record { bowler } => {
                Sheet::Record(audit.bowler_name(bowler).unwrap_or_default().into())
            }
            WantedSheet::End => Sheet::SeasonEnd,
        };
        Ok((sheet, season(&audit, self.week)?))
    }
}

pub fn sheet(ledger: &Ledger, request: SheetRequest) -> Result<Report, Error> {
    let (sheet, season) = request.resolve(ledger)?;
    sheet.report(&season)
}

pub fn sheet_file(
    ledger: &Ledger,
    (request, format): (SheetRequest, SheetFormat),
) -> Result<SheetFile, Error> {
    use FileContent::{Bytes, Text};
    let (sheet, season) = request.resolve(ledger)?;
    let (ending, r#type, content) = match format {
        SheetFormat::Html => ("html", "text/html", Text(sheet.report(&season)?.html())),
        SheetFormat::Csv => ("csv", "text/csv", Text(sheet.csv(&season)?)),
        SheetFormat::Xlsx => ("xlsx", XLSX, Bytes(sheet.report(&season)?.xlsx()?)),
    };
    let name = format!("{}.{ending}", sheet.file_stem(&season));
    Ok(SheetFile {
        name,
        r#type,
        content,
    })
}

/// The stored text of a league that starts from the averages after `week`. Its name tells it from
/// this one in the list of leagues.
pub fn next_season(ledger: &Ledger, week: u16) -> Result<String, Error> {
    let next = ledger.audit().next_season(week);
    let mut next = next.map_err(|mistake| mistake.error)?;
    let name = match ledger.readable_rules().name {
        Some(name) => format!("{name}, next season"),
        None => "Next season".into(),
    };
    next.rules.insert("name".into(), name);
    Ok(next.to_json())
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
