//! The keywords that say what the tiles don't show: the fields of a request, and its flags.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyMapping, PyString};
use scorekeep_mahjong::riichi::fields::{Context, Field, Given, Kind};
use scorekeep_mahjong::riichi::{Flag, Flags};

use super::pasted;
use super::rules::{self, Rules};
use crate::answer::loaded;
use crate::argument;
use crate::fault::Fault;

// `with_options!(QUESTION; FUNCTION)` is `with_keywords!` with those of that question.
include!(concat!(env!("OUT_DIR"), "/with_options.rs"));
pub(super) use with_options;

/// Defines a Python function that has these keywords, and hands them to `$body` as [`Options`].
///
/// They are real parameters, not `**kwargs`: those cost two dicts a call, and hide from `help`.
macro_rules! with_keywords {
    (
        [$($keyword:ident = $meaning:expr,)*];
        $(#[$doc:meta])*
        fn $name:ident($first:ident $(, $second:ident)?) -> $answer:ty = $body:expr
    ) => {
        $(#[$doc])*
        #[pyfunction]
        #[pyo3(signature = ($first, $($second = None,)? *, $($keyword = None),*))]
        #[allow(clippy::too_many_arguments)]
        fn $name(
            $first: &Bound<'_, PyAny>,
            $($second: Option<&Bound<'_, PyAny>>,)?
            $($keyword: Option<&Bound<'_, PyAny>>),*
        ) -> PyResult<$answer> {
            #[allow(unused_imports, reason = "not every question takes flags")]
            use scorekeep_mahjong::riichi::{Flag, fields::Field};
            use $crate::riichi::options::Keyword;

            let mut options = Options::taking(const { &[$($meaning),*] });
            $(if let Some(value) = $keyword {
                options.set(const { $meaning }, value)?;
            })*
            let answer = $body;
            answer($first, $($second,)? options)
        }
    };
}
pub(super) use with_keywords;

#[derive(Clone, Copy)]
pub enum Keyword {
    Field(&'static Field),
    Flag(Flag),
}

impl Keyword {
    fn name(self) -> &'static str {
        match self {
            Self::Field(field) => field.name,
            Self::Flag(flag) => flag.yaku().id(),
        }
    }
}

#[derive(Clone)]
pub struct Options {
    pub context: Context,
    keywords: &'static [Keyword],
}

impl Options {
    /// The defaults of a function that has these keywords.
    pub fn taking(keywords: &'static [Keyword]) -> Self {
        Self {
            context: Context::default(),
            keywords,
        }
    }

    /// Inlined, so that the choice among the keywords is made by the compiler.
    #[inline(always)]
    pub fn set(&mut self, keyword: Keyword, value: &Bound<'_, PyAny>) -> PyResult<()> {
        let context = &mut self.context;
        match keyword {
            Keyword::Field(field) => set_field(context, field, value)?,
            Keyword::Flag(flag) => match argument::boolean(value, keyword.name())? {
                true => context.situation.flags.insert(flag),
                false => context.situation.flags.remove(flag),
            },
        }
        Ok(())
    }

    /// The hand and the context of an item in a batch, which is a hand, or a dict of `hand` and
    /// keywords that replace these.
    pub fn for_item<'py>(
        &self,
        item: &Bound<'py, PyAny>,
    ) -> PyResult<(Bound<'py, PyAny>, Context)> {
        // Asking whether it is a mapping takes longer than asking this.
        let request = match item.is_instance_of::<PyString>() {
            true => None,
            false => item.cast::<PyMapping>().ok(),
        };
        let Some(request) = request else {
            return Ok((item.clone(), self.context.clone()));
        };

        let mut hand = None;
        let mut options = self.clone();
        let mut single_flags = Vec::new();
        for (key, value) in request.keys()?.iter().zip(request.values()?) {
            let name = argument::text(&key, "each key")?;
            match self.keywords.iter().find(|keyword| keyword.name() == name) {
                None if name == "hand" => hand = Some(value),
                // A request may have one. Here the answers' order tells whose each is.
                None if name == "id" => {}
                None => {
                    return Err(PyTypeError::new_err(format!(
                        "unexpected key {}",
                        key.repr()?
                    )));
                }
                Some(_) if value.is_none() => {}
                Some(&flag @ Keyword::Flag(_)) => single_flags.push((flag, value)),
                Some(&field) => options.set(field, &value)?,
            }
        }
        // As in a JSON request, `flags` replaces the default's. Single flags then change that.
        for (flag, value) in single_flags {
            options.set(flag, &value)?;
        }
        let hand = hand.ok_or_else(|| PyTypeError::new_err("the dict has no 'hand'"))?;
        Ok((hand, options.context))
    }
}

#[inline(always)]
fn set_field(context: &mut Context, field: &Field, value: &Bound<'_, PyAny>) -> PyResult<()> {
    let tiles;
    let given = match field.kind {
        Kind::Switch => Given::Switch(argument::boolean(value, field.name)?),
        Kind::Count { .. } => Given::Number(argument::integer(value, field.name)?),
        Kind::Tile | Kind::Tiles => {
            tiles = pasted::tiles(value, field.name)?;
            Given::Text(argument::text(&tiles, field.name)?.into())
        }
        Kind::TilesByPlayer => pasted::by_player(value, field.name)?,
        Kind::Wind => Given::Text(argument::text(value, field.name)?.into()),
        Kind::Flags => {
            context.situation.flags = flags(value, field.name)?;
            return Ok(());
        }
        Kind::Rules => {
            context.rules = rules::chosen(Some(value))?;
            return Ok(());
        }
    };
    Ok(field.set(context, &given).map_err(Fault::from)?)
}

fn flags(ids: &Bound<'_, PyAny>, name: &str) -> PyResult<Flags> {
    let flag = |id: Bound<'_, PyAny>| -> PyResult<Flag> {
        let flag = argument::text(&id, name)?.parse();
        Ok(flag.map_err(|error| Fault::within(error, name))?)
    };
    match ids.cast_exact::<PyList>() {
        // The usual case is spared a Python iterator.
        Ok(list) => list.iter().map(flag).collect(),
        _ if argument::is_set(ids) => ids.try_iter()?.map(|id| flag(id?)).collect(),
        _ => {
            let ids = argument::items(ids, name, "a list of strs")?;
            ids.map(|id| flag(id?)).collect()
        }
    }
}

/// Writes the keywords that give `context`, leaving out what is the default.
pub fn write(context: &Context, keywords: &Bound<'_, PyDict>) -> PyResult<()> {
    for field in Field::ALL {
        match field.written(context) {
            None => {}
            Some(_) if field.kind == Kind::Rules => {
                keywords.set_item(field.name, Rules(context.rules.into()))?;
            }
            Some(given) => keywords.set_item(field.name, loaded(keywords.py(), &given)?)?,
        }
    }
    Ok(())
}
