//! The sheets that a season has, for a front end to choose from.

use scorekeep_bowling::league::Season;
use scorekeep_core::Error;

use super::{figures, recap_file, recap_forms, record, season_end, sheet};
use crate::document::Report;

/// One of a league's sheets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sheet {
    /// The sheet for the wall. Its CSV has the teams' and bowlers' figures.
    Standings,
    /// Next week's forms. Their CSV, once filled in, is that week's file.
    Recaps,
    /// Each week of the bowler of this name.
    Record(String),
    /// The winners, the prizes and the final averages. Its CSV is next season's roster.
    SeasonEnd,
}

impl Sheet {
    /// It fails only for a bowler whom the league does not have.
    pub fn report(&self, season: &Season) -> Result<Report, Error> {
        Ok(match self {
            Self::Standings => sheet(season),
            Self::Recaps => recap_forms(&season.upcoming()),
            Self::Record(name) => record::record(season, record::bowler_named(season, name)?),
            Self::SeasonEnd => season_end::report(season),
        })
    }

    /// One table of it, for a spreadsheet or for scorekeep to read.
    pub fn csv(&self, season: &Season) -> Result<String, Error> {
        let table = match self {
            Self::Standings => return Ok(figures(season).csv()),
            Self::Recaps => return Ok(recap_file(&season.upcoming())),
            Self::Record(name) => record::weeks(season, record::bowler_named(season, name)?),
            Self::SeasonEnd => season_end::next_roster(season),
        };
        Ok(crate::csv::file(std::iter::once(&table)))
    }

    /// A name for its file, without the ending.
    pub fn file_stem(&self, season: &Season) -> String {
        match self {
            Self::Standings => format!("standings-week-{}", season.last_week().week),
            Self::Recaps => format!("week{}", season.next_week.week),
            Self::Record(name) => {
                let words = name.split(|sign: char| !sign.is_alphanumeric());
                let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
                format!("record-{}", words.join("-").to_lowercase())
            }
            Self::SeasonEnd => "season-end".into(),
        }
    }
}
