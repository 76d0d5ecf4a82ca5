//! The keys of a rules file. Each is declared here once, for files, Python and the page.

use scorekeep_core::rules_file::Key;
use scorekeep_core::text::folded;
use scorekeep_core::{Error, Given};

use crate::riichi::rules::{PaoCovers, PaoHonba, Renhou, Rules};
use crate::tile::COPIES;

/// One line of a rules file, which sets a part of `R`.
pub struct RuleKey<R = Rules> {
    /// Its name in a file and in Python.
    pub name: &'static str,
    /// Its name on a screen. The keys that are about the file, and not the game, have none.
    pub title: Option<&'static str>,
    /// The values that a screen offers for it, or for each item if it is a list.
    pub choices: fn() -> Vec<Given<'static>>,
    pub(super) section: Option<&'static str>,
    /// The comment beside it in a file.
    pub(super) remark: &'static str,
    /// The values that it takes, in words.
    pub(super) takes: &'static str,
    pub(super) changed: fn(R, &Given) -> Option<R>,
    pub(super) written: fn(&R) -> Given<'static>,
}

/// The key for a field of [`Rules`], with a test of the changed rules if its type is not enough.
macro_rules! key {
    ($name:ident, $title:literal, $remark:literal) => {
        key!($name, $title, $remark, "true or false", |_| true)
    };
    ($name:ident, $title:literal, $remark:literal, $takes:literal, $is_sound:expr) => {
        RuleKey {
            name: stringify!($name),
            title: Some($title),
            choices: || Rules::TENHOU.$name.choices(),
            section: None,
            remark: $remark,
            takes: $takes,
            changed: |mut rules, given| {
                rules.$name = RuleValue::read(given)?;
                Some(rules).filter($is_sound)
            },
            written: |rules| rules.$name.written(),
        }
    };
}

impl RuleKey {
    const FORMAT: Self = Self {
        name: Key::FORMAT.name,
        title: None,
        choices: Vec::new,
        section: None,
        remark: Key::FORMAT.remark,
        takes: Key::FORMAT.takes.unwrap(),
        changed: |rules, given| (*given == Given::Number(1)).then_some(rules),
        written: |_| Given::Number(1),
    };

    /// The preset that the other keys change, so it is read before them.
    pub(super) const BASE: Self = Self {
        name: "base",
        title: None,
        choices: Vec::new,
        section: None,
        remark: "gives the players, and keys left out",
        takes: "a preset's name, in quotes",
        changed: |rules, given| matches!(given, Given::Text(_)).then_some(rules),
        written: |rules| match (rules.name(), rules.players()) {
            ("custom", 3) => Given::text(Rules::TENHOU_3P.name()),
            ("custom", _) => Given::text(Rules::TENHOU.name()),
            (preset, _) => Given::text(preset),
        },
    };

    /// In the order of a file.
    pub const ALL: &[Self] = &[
        Self::FORMAT,
        Self::BASE,
        key!(
            red_fives,
            "red fives",
            "in m, p and s",
            "three numbers from 0 to 4, for m, p and s",
            |rules| rules.red_fives.iter().all(|&count| count <= COPIES)
        ),
        key!(
            round_up_mangan,
            "round up to mangan",
            "4 han 30 fu and 3 han 60 fu are mangan"
        ),
        key!(
            counted_yakuman,
            "13 han is yakuman",
            "13 han is yakuman, not sanbaiman"
        ),
        key!(
            double_yakuman,
            "double yakuman",
            "four of the yakuman count twice"
        ),
        key!(
            yakuman_add_up,
            "yakuman add up",
            "different yakuman in one hand"
        ),
        key!(
            double_wind_fu,
            "fu for a double wind pair",
            "for a pair of seat and round wind: 2 or 4",
            "2 or 4",
            |rules| matches!(rules.double_wind_fu, 2 | 4)
        ),
        key!(
            renhou,
            "renhou is worth",
            r#""nothing" or "mangan""#,
            r#""nothing" or "mangan""#,
            |_| true
        ),
        key!(
            pao_for_four_kans,
            "pao for four kans",
            "beside three dragons and four winds"
        ),
        key!(
            pao_covers,
            "pao covers the",
            r#"the whole "hand", or that "yakuman""#,
            r#""hand" or "yakuman""#,
            |_| true
        ),
        key!(
            pao_honba,
            "a pao ron's honba are paid by the",
            r#"who pays a pao ron's: "liable" or "discarder""#,
            r#""liable" or "discarder""#,
            |_| true
        ),
        key!(open_tanyao, "open tanyao", "an open hand can have tanyao"),
        key!(
            honba_points,
            "points for each honba",
            "shared by the payers of a tsumo",
            "a number up to 65535 that divides among 3 payers, or 2 in a game of three",
            |rules| rules
                .honba_points
                .is_multiple_of(u16::from(rules.players()) - 1)
        ),
    ];

    /// The key of this name, or an error that lists the keys.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        Self::among(Self::ALL, name)
    }
}

impl<R> RuleKey<R> {
    /// The key of this name among those of one section, or an error that says what was meant.
    pub(super) fn among(keys: &'static [Self], name: &str) -> Result<&'static Self, Error> {
        let in_file = Vec::from_iter(keys.iter().map(Self::in_file));
        Ok(&keys[Key::find(&in_file, keys[0].section, name)?])
    }

    /// What a file knows of it.
    pub fn in_file(&self) -> Key {
        Key {
            section: self.section,
            name: self.name,
            remark: self.remark,
            takes: Some(self.takes),
        }
    }

    /// `rules` with this key changed.
    pub fn change(&self, rules: R, given: &Given) -> Result<R, Error> {
        let changed = match given {
            // Every text here is a keyword, which may have been typed in full width.
            Given::Text(keyword) => (self.changed)(rules, &Given::text(folded(keyword))),
            _ => (self.changed)(rules, given),
        };
        changed.ok_or_else(|| self.in_file().refusal())
    }

    /// Its value in `rules`.
    pub fn value(&self, rules: &R) -> Given<'static> {
        (self.written)(rules)
    }
}

/// The type of a field of [`Rules`].
pub(super) trait RuleValue: Sized {
    fn read(given: &Given) -> Option<Self>;
    fn written(self) -> Given<'static>;
    /// The usual values of its type.
    fn choices(self) -> Vec<Given<'static>>;
}

impl RuleValue for bool {
    fn read(given: &Given) -> Option<Self> {
        [false, true]
            .into_iter()
            .find(|&is_on| *given == Given::Switch(is_on))
    }

    fn written(self) -> Given<'static> {
        Given::Switch(self)
    }

    fn choices(self) -> Vec<Given<'static>> {
        [false, true].map(Self::written).into()
    }
}

/// Values that are written as a phrase, or as its main word.
macro_rules! phrases {
    ($($rule:ty { $($value:ident: $phrase:literal $(| $word:literal)?),* })*) => {$(
        impl RuleValue for $rule {
            fn read(given: &Given) -> Option<Self> {
                let Given::Text(text) = given else {
                    return None;
                };
                let text = text.replace(['_', '-'], " ");
                $(if [$phrase $(, $word)?].contains(&text.as_str()) {
                    return Some(Self::$value);
                })*
                None
            }

            fn written(self) -> Given<'static> {
                Given::text(match self {
                    $(Self::$value => $phrase,)*
                })
            }

            fn choices(self) -> Vec<Given<'static>> {
                vec![$(Given::text($phrase)),*]
            }
        }
    )*};
}
pub(super) use phrases;

phrases! {
    Renhou { Nothing: "nothing", Mangan: "mangan" }
    PaoCovers { Hand: "hand", Yakuman: "yakuman" }
    PaoHonba { Liable: "liable", Discarder: "discarder" }
}

impl RuleValue for u16 {
    fn read(given: &Given) -> Option<Self> {
        u32::read(given)?.try_into().ok()
    }

    fn written(self) -> Given<'static> {
        Given::Number(self.into())
    }

    fn choices(self) -> Vec<Given<'static>> {
        (0..=3000).step_by(100).map(Self::written).collect()
    }
}

impl RuleValue for u8 {
    fn read(given: &Given) -> Option<Self> {
        u16::read(given)?.try_into().ok()
    }

    fn written(self) -> Given<'static> {
        Given::Number(self.into())
    }

    fn choices(self) -> Vec<Given<'static>> {
        (0..=COPIES).map(Self::written).collect()
    }
}

impl RuleValue for [u8; 3] {
    fn read(given: &Given) -> Option<Self> {
        let Given::List(items) = given else {
            return None;
        };
        let counts: Option<Vec<u8>> = items.iter().map(u8::read).collect();
        counts?.try_into().ok()
    }

    fn written(self) -> Given<'static> {
        Given::List(self.map(u8::written).into())
    }

    fn choices(self) -> Vec<Given<'static>> {
        self[0].choices()
    }
}
