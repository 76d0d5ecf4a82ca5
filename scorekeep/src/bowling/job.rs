//! Resolves the arguments of `scorekeep bowling` into work to do.

use scorekeep_bowling::Rules;
use scorekeep_bowling::league::{self, Schedule};
use scorekeep_explain::league::Sheet;
use scorekeep_explain::terminal;
use scorekeep_sheets::{Reader, SeasonFiles};

use super::{Games, Leaves};
use crate::args::{self, Bowling, BowlingQuestion, Common};
use crate::input;
use crate::job::{Work, usage};
use crate::output::{Mode, Output, Stop};
use crate::sheets::{Form, LeagueQuestion, Medium, Question, Sheets, StatsQuestion};
use crate::simd::Level;

pub fn work(args: Bowling, level: Option<Level>) -> Result<Work, Stop> {
    let Bowling {
        question,
        record,
        notation,
        variant,
        no_tap,
        mut common,
    } = args;
    if no_tap.is_some() && variant.is_some_and(|variant| variant != Rules::TENPIN) {
        return usage("--no-tap is for ten-pin only");
    }
    let chosen = no_tap.or(variant);
    let rules = chosen.unwrap_or_default();
    let Some(question) = question else {
        let games = Games::new(rules, notation.map(Into::into), common.strict);
        return Work::lines(games, level, record, common);
    };
    if !record.is_empty() || notation.is_some() {
        return usage("a game and --notation are for `bowling` alone, without a further command");
    }
    common.check()?;
    let reader = Reader::under(rules);
    match question {
        BowlingQuestion::Leave { .. } if rules == Rules::FIVEPIN => {
            usage("`leave` is for the games of ten pins")
        }
        BowlingQuestion::Leave { record } => {
            // One leave is there to be looked at; a stream of them keeps to a line each.
            common.explain |= !record.is_empty() && !common.json;
            Work::lines(Leaves, None, record, common)
        }
        BowlingQuestion::Sheet(sheets) => read(sheets, reader, Question::Games, common),
        BowlingQuestion::Layout { sheets, league } => {
            let reader = if league { reader.for_league() } else { reader };
            read(sheets, reader, Question::Layout, common)
        }
        BowlingQuestion::Stats { csv: true, .. } if common.mode() != Mode::Bare => {
            usage("choose one of --csv, --json and --explain")
        }
        BowlingQuestion::Stats {
            sheets,
            handicap,
            csv,
        } => {
            let stats = StatsQuestion {
                league: Default::default(),
                handicap,
                is_csv: csv,
            };
            read(sheets, reader, Question::Stats(stats), common)
        }
        BowlingQuestion::League(args) => season(*args, chosen, common),
        BowlingQuestion::Schedule { .. }
            if chosen.is_some()
                || common.file.is_some()
                || common.encoding.is_some()
                || common.strict
                || common.keep_going
                || common.explain =>
        {
            usage("`schedule` takes only --weeks and --json")
        }
        BowlingQuestion::Schedule { teams, weeks } => schedule(teams, weeks, common.json),
    }
}

fn read(
    args: args::Sheets,
    reader: Reader,
    question: Question,
    common: Common,
) -> Result<Work, Stop> {
    let reader = reader
        .strict(common.strict)
        .columns(args.columns)
        .sheets(args.sheet)
        .encoding(common.encoding);
    let files = Vec::from_iter(common.file.iter().cloned().chain(args.files));
    let mut sheets = Sheets { reader, question };
    let job = Box::new(move |output: &mut Output| sheets.answer(&files, output));
    Ok(Work::Files(common, job))
}

fn season(args: args::League, variant: Option<Rules>, common: Common) -> Result<Work, Stop> {
    let mut extensions = args.sheets.files.iter().filter_map(|file| file.extension());
    if extensions.any(|extension| extension == "toml") {
        return usage("put --rules before the rules file; the other files hold scores");
    }
    let mut rules = match &args.rules {
        Some(path) => input::settings::load(path)?,
        None => league::Rules::default(),
    };
    if let Some(variant) = variant {
        if ![Rules::default(), variant].contains(&rules.variant) {
            return usage("--variant and --no-tap must agree with the rules file's `variant`");
        }
        rules.variant = variant;
    }
    let form = league_form(&args, common.mode())?;
    if args.print_rules {
        return match form {
            Form::Sheet(_, Medium::Text) if common.file.is_none() && common.encoding.is_none() => {
                Ok(Work::Print(rules.to_toml().into()))
            }
            _ => usage("--print-rules reads no scores, and prints only TOML"),
        };
    }
    let reader = Reader::under(rules.variant).for_league();
    let league = LeagueQuestion {
        files: SeasonFiles::default().strict(common.strict),
        rules,
        until: args.week,
        form,
    };
    read(args.sheets, reader, Question::League(league.into()), common)
}

fn league_form(args: &args::League, mode: Mode) -> Result<Form, Stop> {
    let sheet = match &args.record {
        Some(name) => Sheet::Record(name.clone()),
        None if args.recaps => Sheet::Recaps,
        None if args.season_end => Sheet::SeasonEnd,
        None => Sheet::Standings,
    };
    let media = [
        (args.csv, Medium::Csv),
        (args.html, Medium::Html),
        (args.xlsx, Medium::Xlsx),
    ];
    let media = Vec::from_iter(
        media
            .into_iter()
            .filter_map(|(is_chosen, medium)| is_chosen.then_some(medium)),
    );
    let is_standings = sheet == Sheet::Standings;
    Ok(match (mode, &media[..], &args.only) {
        (Mode::Bare, [], None) => Form::Sheet(sheet, Medium::Text),
        (Mode::Bare, &[medium], None) => Form::Sheet(sheet, medium),
        (Mode::Bare | Mode::Explain, [], name) if is_standings => Form::Working(name.clone()),
        (Mode::Json, [], None) if is_standings => Form::Json,
        _ if is_standings => {
            return usage(
                "choose one of --csv, --html, --xlsx, --json and --explain, which --only goes with",
            );
        }
        _ => return usage("this sheet goes with one of --csv, --html and --xlsx, or with none"),
    })
}

fn schedule(teams: usize, weeks: Option<u16>, is_json: bool) -> Result<Work, Stop> {
    let schedule = Schedule::new(teams).map_err(|error| Stop::Usage(error.to_string()))?;
    let weeks = weeks.unwrap_or(schedule.weeks());
    if is_json {
        let rounds = (1..=weeks).map(move |week| schedule.round(week));
        let line = |round| serde_json::to_string(&round).expect("a round has only numbers") + "\n";
        return Ok(Work::PrintInParts(Box::new(rounds.map(line))));
    }
    let tables = scorekeep_explain::league::schedule(schedule, weeks).enumerate();
    Ok(Work::PrintInParts(Box::new(tables.map(|(at, table)| {
        let gap = if at == 0 { "" } else { "\n" };
        format!("{gap}{}", terminal::draw(&table, false))
    }))))
}
