//! A win's value in a sheet: its size, or a hand with options.

use scorekeep_core::text::fold;
use scorekeep_core::{Code, Error};

use super::field::{Context, Field, Kind, Question};
use super::sheet_numbers::{called, in_hundreds};
use super::sheet_words::{Word, span_of};
use crate::riichi::hand::{Draft, Hand};
use crate::riichi::rules::{Flag, Situation};
use crate::riichi::score::{Limit, Size};
use crate::riichi::table::Claim;
use crate::riichi::table::names::nearest;
use scorekeep_core::Given;

/// The fields of a request that are the table's to give.
const SUPPLIED: [&str; 5] = ["seat", "round", "honba", "sticks", "rules"];

fn fields() -> impl Iterator<Item = &'static Field> {
    let fields = Field::ALL.iter();
    fields.filter(|field| field.questions.contains(&Question::Score))
}

fn option(name: &str) -> String {
    format!("--{}", name.replace('_', "-"))
}

/// `words` lie in `line`, and there is at least one.
pub(super) fn read(line: &str, words: &[Word]) -> Result<Claim, Error> {
    let mut context = Context::default();
    let mut value = Vec::new();
    let mut first_option = None;
    let mut rest = words;
    while let [word, after @ ..] = rest {
        rest = after;
        match option_name(word) {
            None => value.push(word),
            Some(name) => {
                first_option = first_option.or(Some(word));
                read_option(word, &name, &mut rest, &mut context)?;
            }
        }
    }
    let text = only(line, &value);
    let has_tiles = value.iter().any(|word| looks_like_tiles(&word.text));
    let placed = |error: Error| match error.span() {
        Some(_) => error,
        None => error.at(span_of(words)),
    };
    // As it is written, since a comma in `12,000` parts no words.
    let written = value.first().zip(value.last());
    let written = written.map_or("", |(first, last)| &line[first.span.start..last.span.end]);
    if let Some(meant) = in_hundreds(written) {
        let error = Error::new(
            Code::Syntax,
            "this may be han and fu, or points in hundreds",
        );
        let help = format!("write {meant} for the points, or han and fu with a space");
        return Err(placed(error.with_help(help)));
    }
    let said = match called(written) {
        Some(called) => Ok(called.into()),
        None => text.parse::<Size>().map(Claim::Size),
    };
    match (said, first_option) {
        (Ok(claim), None) => Ok(claim),
        (Ok(_), Some(option)) => Err(option.unreadable(
            "goes with a hand's tiles, not with han and fu or points",
            "leave it out: they already count everything",
        )),
        (Err(error), None) if !has_tiles => Err(placed(with_nearest_limit(error, text.trim()))),
        (Err(_), _) => {
            let hand: Hand = text.parse().map_err(placed)?;
            Ok(Claim::Tiles(Box::new(hand), context.situation))
        }
    }
}

/// Whether a value that can't be read was meant as a hand, and so gets a hand's error.
fn looks_like_tiles(word: &str) -> bool {
    let symbols = Vec::from_iter(word.chars().map(|each| fold(each).to_ascii_lowercase()));
    let is_suited = |two: &[char]| two[0].is_ascii_digit() && "mpsz".contains(two[1]);
    let digits = symbols.iter().filter(|each| each.is_ascii_digit()).count();
    symbols.windows(2).any(is_suited) || digits > 5 || word.parse::<Draft>().is_ok()
}

fn with_nearest_limit(error: Error, text: &str) -> Error {
    use Limit::{Baiman, Haneman, Mangan, Sanbaiman, Yakuman};
    let limits = [Mangan, Haneman, Baiman, Sanbaiman, Yakuman].map(Limit::id);
    match nearest(text, limits.into_iter()) {
        Some(limit) => error.with_help(format!("did you mean `{limit}`?")),
        None => error.with_help(
            "write han and fu (`3 30`), a limit (`mangan`) or the points (`3900`, `1000/2000`, `4000 all`)",
        ),
    }
}

/// `line` with spaces for all but these words, so that an error in them has its place. The quotes
/// that a shell would need are dropped.
fn only(line: &str, words: &[&Word]) -> String {
    let mut text = String::new();
    for word in words {
        text.extend(std::iter::repeat_n(' ', word.span.start - text.len()));
        for written in line[word.span.clone()].chars() {
            match fold(written) {
                '"' | '“' | '”' | '\'' => {
                    text.extend(std::iter::repeat_n(' ', written.len_utf8()))
                }
                _ => text.push(written),
            }
        }
    }
    text
}

/// What follows `--`, or the long dash that an editor has made of that.
fn option_name(word: &Word) -> Option<String> {
    let text = String::from_iter(word.text.chars().map(fold));
    let name = text.strip_prefix("--").or(text.strip_prefix(['–', '—']))?;
    (!word.is_quoted && !name.is_empty()).then(|| name.into())
}

/// Takes the option's value from the front of `rest`, unless that follows an `=`.
fn read_option(
    word: &Word,
    written: &str,
    rest: &mut &[Word],
    context: &mut Context,
) -> Result<(), Error> {
    let (name, attached) = match written.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (written, None),
    };
    let name = name.to_ascii_lowercase().replace('-', "_");
    if SUPPLIED.contains(&name.as_str()) {
        return Err(word.unreadable("is for the table to say", "leave it out"));
    }
    let flag = name.parse::<Flag>().ok();
    let field = fields().find(|field| field.name == name && field.kind != Kind::Flags);
    let takes_value = field.is_some_and(|field| field.kind != Kind::Switch);
    if attached.is_some() && !takes_value && (flag.is_some() || field.is_some()) {
        return Err(word.unreadable("takes no value", format!("write {}", option(&name))));
    }
    if let Some(flag) = flag {
        context.situation.flags.insert(flag);
        return Ok(());
    }
    let field = field.ok_or_else(|| unknown_option(word))?;
    let mut span = word.span.clone();
    let mut value = attached.map(String::from);
    while let [next, after @ ..] = *rest
        && takes_value
        && option_name(next).is_none()
        && (value.is_none() || next.follows_comma)
    {
        value = Some(format!("{} {}", value.unwrap_or_default(), next.text));
        span.end = next.span.end;
        *rest = after;
    }
    let given = match (field.kind, value) {
        (Kind::Switch, _) => Given::Switch(true),
        (_, None) => return Err(word.unreadable("has no value", field.about())),
        (Kind::Count { .. }, Some(count)) => {
            count.trim().parse().map_or(Given::Other, Given::Number)
        }
        (Kind::Tiles, Some(tiles)) => match field.written(context) {
            Some(Given::Text(earlier)) => Given::text(format!("{earlier} {tiles}")),
            _ => Given::text(tiles),
        },
        (_, Some(_)) if field.written(context).is_some() => {
            return Err(word.unreadable("is given twice", "keep one"));
        }
        (_, Some(text)) => Given::text(text.trim()),
    };
    field.set(context, &given).map_err(|error| error.at(span))
}

fn unknown_option(word: &Word) -> Error {
    let fields = fields().filter(|field| field.kind != Kind::Flags);
    let names = fields.map(|field| field.name);
    let flags = Flag::ALL.iter().map(|flag| flag.yaku().id());
    let offered = names.filter(|name| !SUPPLIED.contains(name)).chain(flags);
    let options = Vec::from_iter(offered.map(option));
    let help = match nearest(&word.text, options.iter().map(String::as_str)) {
        Some(near) => format!("did you mean {near}?"),
        None => format!("the options are {}", options.join(", ")),
    };
    word.unreadable("is not an option of a win", help)
}

pub(super) fn missing() -> Error {
    Error::new(Code::Syntax, "the win has no value")
        .with_help("add han and fu, a limit, the points or the tiles, as in `Ben ron Ana 3 30`")
}

pub(super) fn write(claim: &Claim) -> String {
    match claim {
        Claim::Size(size) => size.to_string(),
        Claim::Called(called) => called.to_string(),
        Claim::Tiles(hand, situation) => format!("{hand}{}", options(situation)),
    }
}

fn options(situation: &Situation) -> String {
    let context = Context {
        situation: situation.clone(),
        ..Context::default()
    };
    let mut text = String::new();
    for field in fields().filter(|field| !SUPPLIED.contains(&field.name)) {
        let name = option(field.name);
        match field.written(&context) {
            None => {}
            Some(Given::Switch(_)) => text += &format!(" {name}"),
            Some(Given::Text(tiles)) => text += &format!(" {name} {}", tiles.replace(' ', "")),
            Some(Given::List(_)) => {
                let flags = Flag::ALL
                    .iter()
                    .filter(|&&flag| situation.flags.contains(flag));
                text.extend(flags.map(|flag| format!(" {}", option(flag.yaku().id()))));
            }
            Some(count) => text += &format!(" {name} {count}"),
        }
    }
    text
}
