//! Rules as TOML. Users keep these files, so every later release must read each format.

use scorekeep_core::text::fold;
use scorekeep_core::{Code, Error};
use serde::Deserialize;
use toml::Spanned;

use crate::riichi::rules::{PaoCovers, Renhou, Rules};
use crate::tile::COPIES;

const FORMAT: u32 = 1;
const RENHOU: [(&str, Renhou); 2] = [("nothing", Renhou::Nothing), ("mangan", Renhou::Mangan)];
const PAO_COVERS: [(&str, PaoCovers); 2] =
    [("hand", PaoCovers::Hand), ("yakuman", PaoCovers::Yakuman)];

/// Read first, since a later format may have keys that this one refuses.
#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    base: Spanned<String>,
    red_fives: Option<Spanned<Vec<u8>>>,
    round_up_mangan: Option<bool>,
    counted_yakuman: Option<bool>,
    double_yakuman: Option<bool>,
    yakuman_add_up: Option<bool>,
    double_wind_fu: Option<Spanned<u8>>,
    renhou: Option<Spanned<String>>,
    pao_for_four_kans: Option<bool>,
    pao_covers: Option<Spanned<String>>,
    open_tanyao: Option<bool>,
    honba_points: Option<Spanned<u16>>,
}

impl Rules {
    /// The most bytes in a rules file: many times those of one that sets and explains every key.
    #[doc(hidden)]
    pub const LARGEST_FILE: u64 = 64 << 10;

    /// Reads a rules file: a preset as its `base`, and the fields that differ from that.
    /// Curly double quotes, full-width characters and any kind of space count as plain ones.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::Rules;
    ///
    /// let rules = Rules::from_toml("base = 'tenhou'\nred_fives = [1, 2, 1]")?;
    /// assert_eq!(Rules::from_toml(&rules.to_toml())?, rules);
    /// # Ok::<(), scorekeep_mahjong::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        let plain = plain(text);
        Self::from_plain_toml(&plain).map_err(|error| {
            let as_written = |offset| {
                let places = plain.char_indices().zip(text.char_indices());
                let mut from_there = places.skip_while(|&((at, _), _)| at < offset);
                from_there.next().map_or(text.len(), |(_, (at, _))| at)
            };
            match error.span() {
                Some(span) => error.at(as_written(span.start)..as_written(span.end)),
                None => error,
            }
        })
    }

    fn from_plain_toml(text: &str) -> Result<Self, Error> {
        let version: Version = toml::from_str(text).map_err(unreadable)?;
        let is_known = |&format: &u32| (format == FORMAT).then_some(());
        change(
            &mut (),
            version.format,
            is_known,
            &format!("this release reads `format` {FORMAT}"),
        )?;

        let file: File = toml::from_str(text).map_err(unreadable)?;
        let mut rules: Self = file
            .base
            .get_ref()
            .parse()
            .map_err(|error: Error| error.at(file.base.span()))?;
        for (rule, given) in [
            (&mut rules.round_up_mangan, file.round_up_mangan),
            (&mut rules.counted_yakuman, file.counted_yakuman),
            (&mut rules.double_yakuman, file.double_yakuman),
            (&mut rules.yakuman_add_up, file.yakuman_add_up),
            (&mut rules.pao_for_four_kans, file.pao_for_four_kans),
            (&mut rules.open_tanyao, file.open_tanyao),
        ] {
            *rule = given.unwrap_or(*rule);
        }
        let payers = u16::from(rules.players() - 1);
        let reds = |reds: &Vec<u8>| {
            reds[..]
                .try_into()
                .ok()
                .filter(|_| reds.iter().all(|&count| count <= COPIES))
        };
        let fu = |&fu: &u8| matches!(fu, 2 | 4).then_some(fu);
        let honba = |&points: &u16| points.is_multiple_of(payers).then_some(points);
        change(
            &mut rules.red_fives,
            file.red_fives,
            reds,
            "`red_fives` is three numbers from 0 to 4, for m, p and s",
        )?;
        change(
            &mut rules.double_wind_fu,
            file.double_wind_fu,
            fu,
            "`double_wind_fu` is 2 or 4",
        )?;
        change(
            &mut rules.renhou,
            file.renhou,
            |name| named(&RENHOU, name),
            r#"`renhou` is "nothing" or "mangan""#,
        )?;
        change(
            &mut rules.pao_covers,
            file.pao_covers,
            |name| named(&PAO_COVERS, name),
            r#"`pao_covers` is "hand" or "yakuman""#,
        )?;
        change(
            &mut rules.honba_points,
            file.honba_points,
            honba,
            &format!("`honba_points` must divide among {payers} payers"),
        )?;
        Ok(rules)
    }

    /// These rules as a file that sets and explains every key.
    pub fn to_toml(&self) -> String {
        let base = match (self.name(), self.players()) {
            ("custom", 3) => Self::TENHOU_3P.name(),
            ("custom", _) => Self::TENHOU.name(),
            (preset, _) => preset,
        };
        let keys = [
            (
                format!("format = {FORMAT}"),
                "the version of this file's format",
            ),
            (
                format!("base = {base:?}"),
                "gives the players, and keys left out",
            ),
            (format!("red_fives = {:?}", self.red_fives), "in m, p and s"),
            (
                format!("round_up_mangan = {}", self.round_up_mangan),
                "4 han 30 fu and 3 han 60 fu are mangan",
            ),
            (
                format!("counted_yakuman = {}", self.counted_yakuman),
                "13 han is yakuman, not sanbaiman",
            ),
            (
                format!("double_yakuman = {}", self.double_yakuman),
                "four of the yakuman count twice",
            ),
            (
                format!("yakuman_add_up = {}", self.yakuman_add_up),
                "different yakuman in one hand",
            ),
            (
                format!("double_wind_fu = {}", self.double_wind_fu),
                "for a pair of seat and round wind: 2 or 4",
            ),
            (
                format!("renhou = {:?}", name_of(&RENHOU, self.renhou)),
                r#""nothing" or "mangan""#,
            ),
            (
                format!("pao_for_four_kans = {}", self.pao_for_four_kans),
                "beside three dragons and four winds",
            ),
            (
                format!("pao_covers = {:?}", name_of(&PAO_COVERS, self.pao_covers)),
                r#"the whole "hand", or that "yakuman""#,
            ),
            (
                format!("open_tanyao = {}", self.open_tanyao),
                "an open hand can have tanyao",
            ),
            (
                format!("honba_points = {}", self.honba_points),
                "shared by the payers of a tsumo",
            ),
        ];
        keys.map(|(line, remark)| format!("{line:<26} # {remark}\n"))
            .concat()
    }
}

/// `text` as TOML wants it, character for character, so that a fault can be placed in `text`.
fn plain(text: &str) -> String {
    let plain = |(at, written)| match written {
        '\r' if text[at..].starts_with("\r\n") => '\r',
        '\r' | '\n' => '\n',
        '“' | '”' => '"',
        _ => fold(written),
    };
    text.char_indices().map(plain).collect()
}

/// Sets `rule` to what `read` makes of the value given, if one is.
fn change<T, U>(
    rule: &mut T,
    given: Option<Spanned<U>>,
    read: impl Fn(&U) -> Option<T>,
    fault: &str,
) -> Result<(), Error> {
    if let Some(given) = given {
        *rule = read(given.get_ref())
            .ok_or_else(|| Error::new(Code::Syntax, fault).at(given.span()))?;
    }
    Ok(())
}

fn named<T: Copy>(choices: &[(&str, T)], name: &str) -> Option<T> {
    choices
        .iter()
        .find(|(choice, _)| *choice == name)
        .map(|&(_, value)| value)
}

fn name_of<T: PartialEq>(choices: &[(&'static str, T)], value: T) -> &'static str {
    choices
        .iter()
        .find(|(_, choice)| *choice == value)
        .map_or("", |(name, _)| name)
}

fn unreadable(cause: toml::de::Error) -> Error {
    let error = super::from_serde(cause.message());
    match cause.span() {
        Some(span) => error.at(span),
        None => error,
    }
}
