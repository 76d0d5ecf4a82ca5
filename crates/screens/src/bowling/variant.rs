//! The ways to bowl, under the names that links and saved games use.

use scorekeep_bowling::Rules;
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};
use serde::Serialize;

use crate::Fault;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Variant {
    id: String,
    name: String,
    /// What `bowling sheet` needs to be told.
    options: String,
    /// How many balls a frame of the score sheet has room for.
    boxes: u8,
    last_frame_boxes: u8,
    #[serde(skip)]
    pub(super) rules: Rules,
}

fn all() -> impl Iterator<Item = Variant> {
    let variant = |id, name, options, rules: Rules| Variant {
        id,
        name,
        options,
        boxes: rules.balls_in_a_frame(),
        last_frame_boxes: rules.balls_in_last_frame(),
        rules,
    };
    let named = Rules::VARIANTS.iter().map(move |&(id, rules)| {
        let name = match rules {
            Rules::TENPIN => "Ten-pin".into(),
            Rules::FIVEPIN => "Five-pin".into(),
            _ => id[..1].to_uppercase() + &id[1..],
        };
        let options = match rules {
            Rules::TENPIN => String::new(),
            _ => format!("--variant {id}"),
        };
        variant(id.into(), name, options, rules)
    });
    let no_tap = (1..10).rev().filter_map(move |pins| {
        let id = format!("no-tap-{pins}");
        let name = format!("{pins}-pin no-tap");
        let rules = Rules::no_tap(pins).ok()?;
        Some(variant(id, name, format!("--no-tap {pins}"), rules))
    });
    named.chain(no_tap)
}

pub fn variants((): ()) -> Result<Vec<Variant>, Fault> {
    Ok(all().collect())
}

pub(super) fn named(id: &str) -> Result<Variant, Error> {
    all().find(|variant| variant.id == id).ok_or_else(|| {
        let message = format!("{} is not a variant", Piece::new(id).quoted());
        Error::new(Code::Syntax, message)
    })
}
