//! Resolves the arguments into work to do.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use clap::CommandFactory;
use scorekeep_explain::Answer;
use scorekeep_explain::riichi::{Advice, Advisor};
use scorekeep_mahjong::riichi::fields::{Field, Question};
use scorekeep_mahjong::riichi::{Request, danger, discards, shanten, waits};

use crate::args::{
    Cli, Command, Common, Discarding, Forecasting, MahjongQuestion, Position, Riichi,
    RiichiQuestion, Scope, Table, is_for_danger,
};
use crate::input::{Consumer, Records, Task};
use crate::output::{self, Flow, Mode, Output, Stop, Streams};
use crate::simd::Level;
use crate::{bowling, mahjong, riichi, shelf};

pub enum Work {
    Print(Vec<u8>),
    /// For a text too long to hold at once.
    PrintInParts(Box<dyn Iterator<Item = String>>),
    Answer(Job),
    Review(Box<riichi::GameReview>),
    Tables(Box<riichi::TableFiles>),
    /// For files that are read one after another, and may be workbooks.
    Files(Common, FilesJob),
}

pub type FilesJob = Box<dyn FnOnce(&mut Output) -> Flow>;

/// A game, and the options that say what it reads and how it answers.
pub struct Job {
    pub consumer: Box<dyn Consumer>,
    pub record: Vec<OsString>,
    pub common: Common,
}

pub fn usage<T>(message: &str) -> Result<T, Stop> {
    Err(Stop::Usage(message.into()))
}

impl Work {
    /// Without a `level`, the work uses no bulk path.
    pub fn new(command: Command, level: Option<Level>) -> Result<Self, Stop> {
        match command {
            Command::Bowling(args) => bowling::work(*args, level),
            Command::Shelf(args) => {
                let commands = shelf::Commands::new(
                    !args.no_count,
                    args.idle.into(),
                    args.common.mode(),
                    level,
                );
                Self::answer(Box::new(commands), args.record, args.common)
            }
            Command::Mahjong(args) => match args.question {
                None => Self::lines(mahjong::Scores, level, args.record, args.common),
                Some(MahjongQuestion::Waits { record }) => Self::lines(
                    mahjong::Waits,
                    level,
                    [args.record, record].concat(),
                    args.common,
                ),
            },
            Command::Riichi(args) => Self::riichi(*args),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "scorekeep", &mut script);
                Ok(Self::Print(script))
            }
        }
    }

    fn riichi(mut args: Riichi) -> Result<Self, Stop> {
        match args.question.take() {
            None => {
                let task = riichi::Wins(args.defaults(Request::default())?);
                Self::lines(task, None, args.record, args.common)
            }
            Some(RiichiQuestion::Shanten(position)) => {
                Self::advice(shanten, Question::Advice, position, args)
            }
            Some(RiichiQuestion::Waits(position)) => {
                Self::advice(waits, Question::Advice, position, args)
            }
            Some(RiichiQuestion::Discard(position)) => {
                Self::advice(discards, Question::Discards, position, args)
            }
            Some(RiichiQuestion::Danger(position)) => Self::danger(position, args),
            Some(RiichiQuestion::Review(review)) => {
                riichi::GameReview::new(review, args).map(|review| Self::Review(Box::new(review)))
            }
            Some(RiichiQuestion::Odds(position)) => Self::odds(position, args),
            Some(RiichiQuestion::Table(table)) => Self::table(table, args),
            Some(RiichiQuestion::Standings(own)) => riichi::club::standings(*own, args),
            Some(RiichiQuestion::Seating(own)) => riichi::club::seating(*own, args),
            Some(_)
                if !args.record.is_empty()
                    || args.common.file.is_some()
                    || args.common.encoding.is_some() =>
            {
                usage("`points` and `rules` take no hand, --file or --encoding")
            }
            Some(RiichiQuestion::Points { words }) => {
                let size = words.join(" ").parse();
                let size = size.map_err(|error| Stop::Usage(output::in_one_line(&error)))?;
                let defaults = args.defaults(Request::default())?;
                let record = words.into_iter().map(OsString::from).collect();
                let task = riichi::HanAndFu { size, defaults };
                Self::lines(task, None, record, args.common)
            }
            Some(RiichiQuestion::Rules { .. }) if args.common.mode() != Mode::Bare => {
                usage("`rules` prints only TOML")
            }
            Some(RiichiQuestion::Rules { name }) => {
                let rules = riichi::rules_file::load(name.or(args.options.rules).as_deref())?;
                Ok(Self::Print(rules.to_toml().into()))
            }
        }
    }

    fn table(table: Table, args: Riichi) -> Result<Self, Stop> {
        let mut common = args.common;
        let of_a_hand = args.options.given.iter().filter(|&&name| name != "rules");
        if let Some(name) = of_a_hand.chain(common.strict.then_some(&"strict")).next() {
            let option = name.replace('_', "-");
            return usage(&format!(
                "`table` takes no --{option}: its sheet tells each hand"
            ));
        }
        let names_a_sheet = !table.files.is_empty() || table.continued.is_some();
        if !args.record.is_empty() || names_a_sheet && common.file.is_some() {
            return usage("`table` takes its files as arguments or with --file, and no hand");
        }
        let files = match table.files.is_empty() {
            true => vec![common.file.clone().unwrap_or("-".into())],
            false => table.files,
        };
        let rules = riichi::rules_file::load(args.options.rules.as_deref())?;
        let is_at_terminal = files == [Path::new("-")] && io::stdin().is_terminal();
        if is_at_terminal || table.continued.is_some() {
            // What is typed is not in the encoding of the sheet that it is added to.
            let continued = table.continued.map(|path| (path, common.encoding.take()));
            let task = riichi::TypedGames::new(rules, table.needs, is_at_terminal, continued);
            Self::lines(task, None, Vec::new(), common)
        } else {
            let given = args.options.rules.is_some().then_some(rules);
            let files = riichi::TableFiles::new(files, given, table.needs, common)?;
            Ok(Self::Tables(Box::new(files)))
        }
    }

    fn odds(position: Position<Forecasting>, args: Riichi) -> Result<Self, Stop> {
        if let Some(flag) = args.options.request.flags.iter().flatten().next() {
            let option = flag.replace('_', "-");
            return usage(&format!(
                "`odds` takes no --{option}: it chooses when to declare riichi, and counts no other yaku from the play"
            ));
        }
        let task = riichi::Chances(args.defaults(position.options.request)?);
        let record = [args.record, position.record].concat();
        Self::lines(task, None, record, args.common)
    }

    fn danger(position: Position<Discarding>, args: Riichi) -> Result<Self, Stop> {
        let is_taken = |name: &str| {
            let mut fields = Field::ALL.iter();
            fields.any(|field| field.name == name && is_for_danger(field))
        };
        let strays = args.options.given.iter().filter(|name| !is_taken(name));
        if let Some(name) = strays.chain(args.common.strict.then_some(&"strict")).next() {
            let option = name.replace('_', "-");
            return usage(&format!(
                "`danger` takes no --{option}: it goes only by the tiles in sight"
            ));
        }
        // A request may name the players itself.
        let first_word = args.record.iter().chain(&position.record).next();
        let is_bare_hand =
            first_word.is_some_and(|word| !riichi::is_request(&word.to_string_lossy()));
        if is_bare_hand && position.options.request.against.is_none() {
            return usage("`danger` needs --against, with the discards of a player in riichi");
        }
        Self::advice(danger, Question::Danger, position, args)
    }

    fn advice<T: 'static>(
        advisor: Advisor<T>,
        question: Question,
        position: Position<impl Scope>,
        args: Riichi,
    ) -> Result<Self, Stop>
    where
        Advice<T>: Answer,
    {
        let defaults = args.defaults(position.options.request)?;
        let record = [args.record, position.record].concat();
        let task = riichi::HandsInPlay {
            advisor,
            question,
            defaults,
        };
        Self::lines(task, None, record, args.common)
    }

    pub fn lines(
        task: impl Task + 'static,
        level: Option<Level>,
        record: Vec<OsString>,
        common: Common,
    ) -> Result<Self, Stop> {
        let records = Records::new(task, level, common.mode());
        Self::answer(Box::new(records), record, common)
    }

    fn answer(
        consumer: Box<dyn Consumer>,
        record: Vec<OsString>,
        common: Common,
    ) -> Result<Self, Stop> {
        common.check()?;
        if !record.is_empty() && common.file.is_some() {
            return usage("give the input as arguments or with --file, not both");
        }
        Ok(Self::Answer(Job {
            consumer,
            record,
            common,
        }))
    }
}

impl Riichi {
    /// These options, with those that a subcommand has `added`.
    fn defaults(&self, added: Request) -> Result<riichi::Defaults, Stop> {
        let players = added.against.as_ref().map_or(0, Vec::len);
        if added
            .passed
            .as_ref()
            .is_some_and(|passed| passed.len() != players)
        {
            return usage(
                "give one --passed for each --against, in the same order; it may be empty, as in --passed ''",
            );
        }
        let rules = riichi::rules_file::load(self.options.rules.as_deref())?;
        Ok(riichi::Defaults::new(
            added.or(&self.options.request),
            rules.scoring,
        ))
    }
}

impl Common {
    /// clap misses this conflict when a subcommand stands between the two.
    pub fn check(&self) -> Result<(), Stop> {
        if self.explain && self.json {
            usage("choose --explain or --json, not both")
        } else {
            Ok(())
        }
    }

    pub fn output(&self, streams: Streams, source: &str) -> Output {
        Output::new(streams, self.mode(), self.keep_going, source)
    }
}
