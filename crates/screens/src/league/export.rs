//! A league as the files from which the command prints the same sheet.

use scorekeep_bowling::league::ledger::Ledger;
use scorekeep_core::Error;
use scorekeep_sheets::ledger::export;
use serde::Serialize;

const COMMAND: &str = "scorekeep bowling league --rules rules.toml roster.csv scores.csv";
const MISREAD: &str = "these files give a sheet that differs from this page's. Look for a game of 0, \
    or a team whose name means something else in a file, such as Bye";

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
    command: Option<String>,
    /// What the files lack, or why there are none.
    caution: Option<String>,
}

impl TextFile {
    fn new(name: impl Into<String>, r#type: &'static str, text: String) -> Self {
        let name = name.into();
        Self { name, r#type, text }
    }
}

pub fn export_files(ledger: &Ledger, (): ()) -> Result<Exported, Error> {
    let audit = ledger.audit();
    let Ok(written) = export(&audit) else {
        return Ok(Exported {
            caution: Some("mend the mistake to export. A Backup holds the league as it is".into()),
            ..Exported::default()
        });
    };
    let has_scores = written.scores.is_some();
    let caution = match audit.unfinished().map(|unfinished| unfinished.week) {
        _ if written.is_misread => Some(MISREAD.into()),
        Some(week) if has_scores => Some(format!(
            "week {week} is not finished, so the files leave it out"
        )),
        Some(week) => Some(format!(
            "the scores can be exported once week {week} is finished"
        )),
        None => None,
    };
    let command = match written.until {
        Some(week) => format!("{COMMAND} --week {week}"),
        None => COMMAND.into(),
    };
    let mut files = vec![
        TextFile::new("rules.toml", "application/toml", written.rules),
        TextFile::new("roster.csv", "text/csv", written.roster),
    ];
    files.extend(
        written
            .scores
            .map(|text| TextFile::new("scores.csv", "text/csv", text)),
    );
    Ok(Exported {
        files,
        command: (has_scores && !written.is_misread).then_some(command),
        caution,
    })
}
