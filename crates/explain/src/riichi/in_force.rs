//! All that an answer depends on beside the hand, in few enough words to stand next to it.

use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::fields::{Given, RuleKey};
use scorekeep_mahjong::riichi::{Flag, Rules, Situation};

use super::yaku_name;
use crate::document::{Text, Tone};

/// Such as `Dealer, east round, tsumo, riichi, 2 honba`, with what is not the default stressed.
pub fn in_force(situation: &Situation) -> Text {
    let seat = match situation.is_dealer() {
        true => Text::strong("Dealer"),
        false => format!("Non-dealer ({})", situation.seat.name()).into(),
    };
    let flags = Flag::ALL
        .iter()
        .filter(|&&flag| situation.flags.contains(flag));
    let indicators = situation.dora.tiles().len() as u64;
    let ura = situation.ura.tiles().len();
    let extras = [
        (situation.tsumo, "tsumo".into()),
        (indicators > 0, counted(indicators, "dora indicator")),
        (ura > 0 && situation.has_riichi(), format!("{ura} ura")),
        (situation.honba > 0, format!("{} honba", situation.honba)),
        (situation.sticks > 0, counted(situation.sticks, "stick")),
        (situation.kita > 0, format!("{} kita", situation.kita)),
        (situation.pao, "pao".into()),
    ];
    let extras = extras
        .into_iter()
        .filter_map(|(holds, words)| holds.then_some(words));
    let stressed = flags
        .map(|flag| yaku_name(flag.yaku()))
        .chain(extras)
        .map(Text::strong);
    let ignored = (ura > 0 && !situation.has_riichi())
        .then(|| Text::new(Tone::Bad, "ura ignored without riichi"));
    let start = seat.then(format!(", {} round", situation.round.name()));
    stressed
        .chain(ignored)
        .fold(start, |line, part| line.then(", ").then(part))
}

/// The nearest preset, and how `rules` differ from it: `tenhou; open tanyao: no`.
pub fn rules_in_brief(rules: &Rules) -> String {
    let described = |&(name, preset): &(&str, Rules)| {
        let changes = changes(RuleKey::ALL, rules, &preset);
        Vec::from_iter([name.to_owned()].into_iter().chain(changes))
    };
    let presets = Rules::PRESETS
        .iter()
        .filter(|(_, preset)| preset.players() == rules.players());
    presets
        .map(described)
        .min_by_key(Vec::len)
        .unwrap_or_default()
        .join("; ")
}

/// Each of the `keys` in which `rules` differ from `preset`, with its value.
pub(super) fn changes<R>(keys: &[RuleKey<R>], rules: &R, preset: &R) -> Vec<String> {
    let changed = keys
        .iter()
        .filter(|key| key.value(rules) != key.value(preset));
    let worded = |key: &RuleKey<R>| Some(format!("{}: {}", key.title?, setting(&key.value(rules))));
    changed.filter_map(worded).collect()
}

/// A rule's value in words.
pub fn setting(value: &Given) -> String {
    value.in_words(", ")
}
