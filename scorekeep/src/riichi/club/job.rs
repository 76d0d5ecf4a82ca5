//! Resolves the arguments into work to do.

use std::path::PathBuf;

use scorekeep_core::text::Piece;
use scorekeep_mahjong::riichi::club::{Counting, Season};
use scorekeep_mahjong::riichi::table::TableRules;
use scorekeep_sheets::club::ClubFiles;

use super::seating::{Players, Rounds, SeatingJob};
use super::standings::StandingsJob;
use super::{Form, Games};
use crate::args::{Club, Common, Riichi, Seating, Standings};
use crate::job::{Work, usage};
use crate::output::{Mode, Stop};
use crate::riichi::rules_file;

pub fn standings(args: Standings, riichi: Riichi) -> Result<Work, Stop> {
    let (rules, common) = rules_and_common("standings", riichi)?;
    let form = match (form(&args.club, &common)?, &args.only) {
        (Form::Sheet | Form::Working, Some(_)) => Form::Working,
        (_, Some(_)) => return usage("--only goes with --explain"),
        (form, None) => form,
    };
    let paths = common.file.iter().cloned().chain(args.files).collect();
    let job = StandingsJob {
        games: games(paths, &args.club, rules, &common, form == Form::Working)?,
        title: args.club.title.unwrap_or_default(),
        only: args.only,
        form,
    };
    Ok(Work::Files(common, Box::new(|output| job.answer(output))))
}

pub fn seating(args: Seating, riichi: Riichi) -> Result<Work, Stop> {
    let (rules, common) = rules_and_common("seating", riichi)?;
    let (club, form) = (&args.club, form(&args.club, &common)?);
    if form == Form::Working {
        return usage("`seating` has no working to explain");
    }
    let is_for_games = club.best.is_some() || club.min_games.is_some() || !club.sheet.is_empty();
    let rounds = match (args.after, args.rounds) {
        (Some(paths), None | Some(1)) => {
            Rounds::After(games(paths, club, rules, &common, true)?.into())
        }
        (Some(_), _) => return usage("--after seats one more round, so leave out --rounds"),
        (None, _) if is_for_games || common.strict => {
            return usage("--best, --min-games, --sheet and --strict go with --after");
        }
        (None, rounds) => Rounds::FromTheStart(rounds.unwrap_or_default()),
    };
    let players = match (args.players, common.file.clone()) {
        (Some(_), Some(_)) => {
            return usage("give the players as an argument or with --file, not both");
        }
        (Some(given), None) => Some(count_or_file(given)),
        (None, Some(file)) => Some(Players::File(file)),
        (None, None) => {
            matches!(rounds, Rounds::FromTheStart(_)).then(|| Players::File("-".into()))
        }
    };
    let job = SeatingJob {
        players,
        rounds,
        rules: rules.unwrap_or_default(),
        encoding: common.encoding,
        title: args.club.title.unwrap_or_default(),
        form,
    };
    Ok(Work::Files(common, Box::new(|output| job.answer(output))))
}

fn count_or_file(given: PathBuf) -> Players {
    match given.to_str().and_then(|text| Piece::new(text).number()) {
        Some(count) => Players::Count(count.try_into().unwrap_or(usize::MAX)),
        None => Players::File(given),
    }
}

fn rules_and_common(command: &str, args: Riichi) -> Result<(Option<TableRules>, Common), Stop> {
    args.common.check()?;
    if let Some(name) = args.options.given.iter().find(|&&name| name != "rules") {
        return usage(&format!(
            "`{command}` takes no --{}",
            name.replace('_', "-")
        ));
    }
    if !args.record.is_empty() {
        return usage(&format!("`{command}` takes no hand"));
    }
    let rules = args.options.rules.map(|name| rules_file::load(Some(&name)));
    Ok((rules.transpose()?, args.common))
}

fn form(club: &Club, common: &Common) -> Result<Form, Stop> {
    match (common.mode(), club.csv, club.html) {
        (Mode::Json | Mode::Explain, ..) if club.title.is_some() => {
            usage("--title is for the sheet, as text or with --html")
        }
        (Mode::Bare, false, false) => Ok(Form::Sheet),
        (Mode::Explain, false, false) => Ok(Form::Working),
        (Mode::Json, false, false) => Ok(Form::Json),
        (Mode::Bare, true, false) => Ok(Form::Csv),
        (Mode::Bare, false, true) => Ok(Form::Html),
        _ => usage("choose one of --csv, --html, --json and --explain"),
    }
}

fn games(
    paths: Vec<PathBuf>,
    club: &Club,
    rules: Option<TableRules>,
    common: &Common,
    keeps_games: bool,
) -> Result<Games, Stop> {
    if paths
        .iter()
        .any(|path| path.extension().is_some_and(|ending| ending == "toml"))
    {
        return usage("put --rules before the rules file; the other files hold games");
    }
    let season = Season::new(Counting {
        best: club.best,
        min_games: club.min_games.unwrap_or(0),
    });
    let season = if keeps_games {
        season.keeping_games()
    } else {
        season
    };
    let files = ClubFiles::new(season, rules)
        .strict(common.strict)
        .sheets(club.sheet.clone())
        .encoding(common.encoding);
    Ok(Games { paths, files })
}
