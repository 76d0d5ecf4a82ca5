//! An option for each field that the mahjong crate declares for a riichi request.

use std::marker::PhantomData;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use scorekeep_core::Code;
use scorekeep_mahjong::riichi::fields::{Field, Kind, Question};
use scorekeep_mahjong::riichi::{Flag, Request, Rules};
use serde_json::{Map, Value};

/// Chooses the fields that one command adds as options.
pub trait Scope {
    fn has(field: &Field) -> bool;
}

/// The options of `riichi` itself, which may also follow any of its subcommands.
pub struct Scoring;

impl Scope for Scoring {
    fn has(field: &Field) -> bool {
        field.questions.contains(&Question::Score)
    }
}

pub struct Advising;

impl Scope for Advising {
    fn has(field: &Field) -> bool {
        field.questions.contains(&Question::Advice) && !Scoring::has(field)
    }
}

pub struct Discarding;

impl Scope for Discarding {
    fn has(field: &Field) -> bool {
        field.questions.contains(&Question::Discards) && !Scoring::has(field)
    }
}

pub struct Forecasting;

impl Scope for Forecasting {
    fn has(field: &Field) -> bool {
        field.questions.contains(&Question::Odds) && !Scoring::has(field)
    }
}

/// The defaults for every record.
pub struct RequestOptions<S> {
    pub request: Request,
    /// Unlike a request's, it may name a file.
    pub rules: Option<PathBuf>,
    /// The options that were given, by their names in JSON.
    pub given: Vec<&'static str>,
    scope: PhantomData<S>,
}

impl<S: Scope> Args for RequestOptions<S> {
    fn augment_args(command: Command) -> Command {
        let fields = Field::ALL.iter().filter(|field| S::has(field));
        command.args(fields.flat_map(options))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

/// Keeps out of a subcommand's help the options of `riichi` that it refuses.
pub fn unlisted_but(is_taken: fn(&Field) -> bool) -> impl Iterator<Item = Arg> {
    let refused = Field::ALL
        .iter()
        .filter(move |field| Scoring::has(field) && !is_taken(field));
    refused.flat_map(options).map(|option| option.hide(true))
}

pub fn is_rules(field: &Field) -> bool {
    matches!(field.kind, Kind::Rules)
}

pub fn is_for_danger(field: &Field) -> bool {
    field.questions.contains(&Question::Danger)
}

pub fn is_no_yaku(field: &Field) -> bool {
    !matches!(field.kind, Kind::Flags)
}

fn options(field: &'static Field) -> Vec<Arg> {
    match field.kind {
        Kind::Flags => Flag::ALL.iter().map(flag_option).collect(),
        _ => vec![option(field)],
    }
}

/// The option for a name in JSON: `--double-riichi` for `double_riichi`.
fn long(name: &'static str) -> Arg {
    Arg::new(name).long(&*name.replace('_', "-").leak())
}

fn flag_option(flag: &Flag) -> Arg {
    long(flag.yaku().id())
        .action(ArgAction::SetTrue)
        .global(true)
        .help_heading("Yaku from the play")
        .help(flag.yaku().description())
}

fn option(field: &'static Field) -> Arg {
    let mut option = long(field.name).help(field.about());
    if Scoring::has(field) {
        option = option.global(true).help_heading("The win");
    }
    // An option that can't be read is wrong usage. One that breaks a rule is each record's fault.
    let readable = |text: &str| match field.check(text) {
        Err(error) if error.code() == Code::Syntax => Err(crate::output::in_one_line(&error)),
        _ => Ok(text.to_owned()),
    };
    match field.kind {
        Kind::Switch | Kind::Flags => option.action(ArgAction::SetTrue),
        Kind::Count { least, most } => option
            .value_name("N")
            .value_parser(value_parser!(i64).range(i64::from(least)..=most.into())),
        Kind::Tile => option.value_name("TILE").value_parser(readable),
        Kind::Wind => option.value_name("WIND").value_parser(readable),
        Kind::Tiles | Kind::TilesByPlayer => option
            .value_name("TILES")
            .value_parser(readable)
            .action(ArgAction::Append),
        Kind::Rules => {
            let presets: Vec<&str> = Rules::PRESETS.iter().map(|&(name, _)| name).collect();
            let default = Rules::default().name();
            let help = format!(
                "A TOML file, or one of the presets {}; by default, {default}",
                presets.join(", ")
            );
            option
                .value_name("NAME")
                .value_parser(value_parser!(PathBuf))
                .help_heading(None)
                .help(help)
        }
    }
}

impl<S: Scope> FromArgMatches for RequestOptions<S> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut request = Map::new();
        let mut rules = None;
        for field in Field::ALL.iter().filter(|field| S::has(field)) {
            let value: Value = match field.kind {
                Kind::Switch => matches.get_flag(field.name).into(),
                Kind::Count { .. } => matches.get_one::<i64>(field.name).copied().into(),
                Kind::Tile | Kind::Tiles | Kind::Wind => {
                    let texts = matches.get_many::<String>(field.name);
                    texts
                        .map(|texts| Vec::from_iter(texts.cloned()).join(" "))
                        .into()
                }
                Kind::TilesByPlayer => {
                    let texts = matches.get_many::<String>(field.name);
                    texts.map(|texts| Vec::from_iter(texts.cloned())).into()
                }
                Kind::Flags => {
                    let ids = Flag::ALL.iter().map(|flag| flag.yaku().id());
                    ids.filter(|id| matches.get_flag(id)).collect()
                }
                Kind::Rules => {
                    rules = matches.get_one(field.name).cloned();
                    Value::Null
                }
            };
            request.insert(field.name.into(), value);
        }
        let fields = Field::ALL.iter().filter(|field| S::has(field));
        let names = fields.flat_map(|field| match field.kind {
            Kind::Flags => Vec::from_iter(Flag::ALL.iter().map(|flag| flag.yaku().id())),
            _ => vec![field.name],
        });
        let is_given = |name: &&str| matches.value_source(name) == Some(ValueSource::CommandLine);
        Ok(Self {
            given: names.filter(is_given).collect(),
            request: serde_json::from_value(request.into())
                .map_err(|cause| clap::Error::raw(ErrorKind::InvalidValue, cause))?,
            rules,
            scope: PhantomData,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
