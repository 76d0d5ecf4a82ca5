//! The sheets of a week that counts, and the working behind them.

use scorekeep_bowling::league::ledger::{Audit, Id, Ledger, Subject};
use scorekeep_bowling::league::{Season, Upcoming};
use scorekeep_core::Error;
use scorekeep_explain::document::{Report, Section};
use scorekeep_explain::league::{Sheet, recap_file, recap_forms, working_for};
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

/// What a sheet is made from.
enum Source {
    Season(Sheet, Box<Season>),
    /// Before any scores there are only the forms for week 1.
    Opening(Box<Upcoming>),
}

impl Source {
    fn of(ledger: &Ledger, request: SheetRequest) -> Result<Self, Error> {
        let audit = ledger.audit();
        let sheet = match request.sheet {
            WantedSheet::Standings => Sheet::Standings,
            WantedSheet::Recaps => match audit.opening() {
                Some(first) => return Ok(Self::Opening(first.into())),
                None => Sheet::Recaps,
            },
            WantedSheet::Record { bowler } => {
                Sheet::Record(audit.bowler_name(bowler).unwrap_or_default().into())
            }
            WantedSheet::End => Sheet::SeasonEnd,
        };
        Ok(Self::Season(sheet, season(&audit, request.week)?.into()))
    }

    fn report(&self) -> Result<Report, Error> {
        match self {
            Self::Season(sheet, season) => sheet.report(season),
            Self::Opening(first) => Ok(recap_forms(first)),
        }
    }

    fn csv(&self) -> Result<String, Error> {
        match self {
            Self::Season(sheet, season) => sheet.csv(season),
            Self::Opening(first) => Ok(recap_file(first)),
        }
    }

    fn file_stem(&self) -> String {
        match self {
            Self::Season(sheet, season) => sheet.file_stem(season),
            Self::Opening(first) => format!("week{}", first.week.week),
        }
    }
}

pub fn sheet(ledger: &Ledger, request: SheetRequest) -> Result<Report, Error> {
    Source::of(ledger, request)?.report()
}

pub fn sheet_file(
    ledger: &Ledger,
    (request, format): (SheetRequest, SheetFormat),
) -> Result<SheetFile, Error> {
    use FileContent::{Bytes, Text};
    let source = Source::of(ledger, request)?;
    let (ending, r#type, content) = match format {
        SheetFormat::Html => ("html", "text/html", Text(source.report()?.html())),
        SheetFormat::Csv => ("csv", "text/csv", Text(source.csv()?)),
        SheetFormat::Xlsx => ("xlsx", XLSX, Bytes(source.report()?.xlsx()?)),
    };
    let name = format!("{}.{ending}", source.file_stem());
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
