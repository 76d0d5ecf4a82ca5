//! The small phrases that a table's answers share.

use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::Value;
use scorekeep_mahjong::riichi::fields::RuleKey;
use scorekeep_mahjong::riichi::table::{
    Deal, Ending, Game, Played, Player, PricedWin, Ruling, TableRules,
};

use crate::document::Text;
use crate::riichi::in_force::changes;

fn names(game: &Game, players: &[Player]) -> String {
    Vec::from_iter(players.iter().map(|&player| game.name(player))).join(", ")
}

/// `1st` to `4th`.
pub fn ordinal(place: u8) -> &'static str {
    ["1st", "2nd", "3rd", "4th"][usize::from(place) - 1]
}

/// A result or a part of one, such as `+35.0`. Only a third has to be rounded.
pub fn signed(thousands: f64) -> String {
    if thousands == 0.0 {
        return "0.0".into();
    }
    let text = format!("{thousands:+.3}");
    let (kept, last_two) = text.split_at(text.len() - 2);
    format!("{kept}{}", last_two.trim_end_matches('0'))
}

/// `3 han 30 fu`, `mangan` or `2x yakuman`.
pub fn size(value: &Value) -> String {
    match (value.limit(), value.han(), value.fu()) {
        (Some(limit), ..) if value.yakuman() > 1 => format!("{}x {}", value.yakuman(), limit.id()),
        (Some(limit), ..) => limit.id().into(),
        (None, han, fu) => format!("{} han {} fu", han.unwrap_or(0), fu.unwrap_or(0)),
    }
}

/// Such as `1 honba` and `2 sticks`, for those that there are.
pub fn counters(deal: &Deal) -> Vec<String> {
    let honba = (deal.honba() > 0).then(|| format!("{} honba", deal.honba()));
    let sticks = (deal.sticks() > 0).then(|| counted(deal.sticks(), "stick"));
    honba.into_iter().chain(sticks).collect()
}

/// What follows a deal's name, as in `, 1 honba; Ben deals`.
pub(super) fn about_deal(game: &Game, deal: &Deal) -> String {
    let counters = String::from_iter(counters(deal).iter().map(|each| format!(", {each}")));
    format!("{counters}; {} deals", game.name(deal.dealer()))
}

pub(super) fn next(game: &Game, deal: &Deal) -> Text {
    let hand = Text::plain("Next: ").then(Text::strong(deal));
    hand.then(about_deal(game, deal) + ".")
}

/// What happened, with each hand of tiles as its size.
pub fn told(game: &Game, hand: &Played) -> String {
    let outcome = hand.outcome();
    let won = |win: &PricedWin| {
        let way = match outcome.ending.discarder() {
            Some(discarder) => format!("ron {}", game.name(discarder)),
            None => "tsumo".into(),
        };
        let pao = win
            .liable()
            .map(|liable| format!(", pao {}", game.name(liable)));
        let called = win.called().map(|called| called.to_string());
        let value = called.unwrap_or_else(|| size(win.value())) + &pao.unwrap_or_default();
        format!("{} {way} {value}", game.name(win.winner()))
    };
    let mut parts = Vec::from_iter(hand.wins().iter().map(won));
    match &outcome.ending {
        Ending::Draw { ready, nagashi } => {
            parts.push(match ready.len() {
                0 => "draw with nobody ready".into(),
                _ => format!("draw with {} ready", names(game, ready)),
            });
            parts
                .extend((!nagashi.is_empty()).then(|| format!("nagashi {}", names(game, nagashi))));
        }
        Ending::Abort => parts.push("abortive draw".into()),
        &Ending::Chombo(player) => parts.push(format!("chombo {}", game.name(player))),
        _ => {}
    }
    if !outcome.riichi.is_empty() {
        parts.push(format!("riichi {}", names(game, &outcome.riichi)));
    }
    parts.join("; ")
}

/// A ruling's title, and what it says.
pub fn ruled(game: &Game, ruling: &Ruling) -> (&'static str, String) {
    match *ruling {
        Ruling::Penalty(player, points) => {
            let (amount, name) = (Ruling::in_thousands(points), game.name(player));
            ("Penalty", format!("{amount} comes off {name}'s result"))
        }
        Ruling::Scores(ref scores) => {
            let scored = |(player, score)| format!("{} {score}", game.name(player));
            let scores = Vec::from_iter(game.players().zip(scores).map(scored));
            ("Final scores", scores.join(", "))
        }
        Ruling::Resume(_) => ("Resumed", "the earlier hands are not known".into()),
        _ => ("End", "time is up".into()),
    }
}

/// The nearest preset, and how `rules` differ from it: `tenhou; rounds: 1`.
pub fn in_brief(rules: &TableRules) -> String {
    let described = |preset: &TableRules| {
        let mut parts = vec![preset.name().to_owned()];
        parts.extend(changes(RuleKey::ALL, &rules.scoring, &preset.scoring));
        parts.extend(changes(RuleKey::OF_TABLE, rules, preset));
        parts
    };
    let presets = TableRules::PRESETS.iter();
    let presets = presets.filter(|preset| preset.players() == rules.players());
    let nearest = presets.map(described).min_by_key(Vec::len);
    nearest.unwrap_or_default().join("; ")
}
