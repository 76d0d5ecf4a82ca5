//! How a hand comes to its score, for someone who is learning to count.

use std::fmt;

use scorekeep_core::text::counted;
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::{
    self, FuSource, Group, GroupKind, Payer, Payment, Score, Wait, Yaku,
};

use super::{groups, line, points, yaku_name};
use crate::document::{Cell, Document, Section, Table, Text};
use crate::{Answer, Buffer, Headline};

impl Answer for Score {
    #[inline]
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        line::score(self, out);
        Ok(())
    }

    fn working(&self) -> Document {
        Document::default()
            .with(groups::tiles(self.reading().groups()))
            .with(circumstances(self))
            .with(yaku(self))
            .with_all(dora(self))
            .with_all(fu(self))
            .with(points::basic_points(self.value()))
            .with(points::payments(self.value(), self.situation()))
            .with_all(other_readings(self))
    }

    fn summary(&self) -> String {
        let name = |(yaku, count): (Yaku, u8)| match yaku.is_dora() {
            true => format!("{} {count}", yaku.id()),
            false => yaku.id().into(),
        };
        let names: Vec<String> = self.yaku().map(name).collect();
        format!("{}: {}", points::worth(self.value()), names.join(", "))
    }

    fn headline(&self) -> Headline {
        let value = self.value();
        let size = match (value.han(), value.limit()) {
            (Some(han), Some(limit)) => format!("{han} han, {}", limit.id()),
            _ => points::han_and_fu(value),
        };
        let payment = |payment: Payment| {
            let payer = match payment.payer() {
                Payer::Discarder => "the discarder",
                Payer::Dealer => "the dealer",
                Payer::NonDealer if payment.count() > 1 => "each non-dealer",
                Payer::NonDealer => "the non-dealer",
                _ => "the liable player",
            };
            format!("{} from {payer}", payment.points())
        };
        let payments: Vec<String> = value.payments().map(payment).collect();
        let detail = format!("{size}: {}", payments.join(", "));
        Headline::new(counted(value.points(), "point"), detail)
    }
}

/// How the hand was won, with all that may have been assumed.
fn circumstances(score: &Score) -> Section {
    let situation = score.situation();
    let way = match situation.tsumo {
        true => "tsumo (self-draw)",
        false => "ron (a discard)",
    };
    let wait = wait_name(score.reading().wait());
    let win = Text::plain("Won on ")
        .then(Text::tile(score.winning_tile()))
        .then(format!(" by {way}, with {wait}."));
    let state = match score.hand().is_open() {
        true => "An open",
        false => "A closed",
    };
    Section::new(win).and(format!(
        "{state} hand; {} seat, {} round, {} rules.",
        situation.seat.name(),
        situation.round.name(),
        score.rules().name(),
    ))
}

fn wait_name(wait: Wait) -> String {
    let english = match wait {
        Wait::TwoSided => "a two-sided wait",
        Wait::Closed => "a wait in the middle",
        Wait::Edge => "a wait at the edge",
        Wait::TwoPairs => "a wait on two pairs",
        _ => "a wait on a single tile",
    };
    format!("{english} ({})", wait.id())
}

pub(super) fn yaku(score: &Score) -> Section {
    let row = |(yaku, count): (Yaku, u8)| {
        let is_lessened = !yaku.is_dora() && yaku.han_closed().is_some_and(|closed| count < closed);
        let remark = match is_lessened {
            true => ", one han less when open",
            false => "",
        };
        let name = yaku_name(yaku);
        let names = format!("{name} {}: {}{remark}", yaku.japanese(), yaku.english());
        (count, Cell::from(names).noted(yaku.description()))
    };
    let table = Table::of_amounts(score.yaku().map(row));
    let yakuman = score.value().yakuman();
    let table = match score.value().han() {
        Some(han) => table.totalled(han, "han", ""),
        None if score.yaku().map(|(_, count)| count).sum::<u8>() > yakuman => {
            table.totalled(yakuman, "yakuman", ", since these rules don't add them up")
        }
        None => table.totalled(yakuman, "yakuman", "; other yaku, dora and fu don't count"),
    };
    Section::titled("Yaku", ": the patterns that score, counted in han", table)
}

fn dora(score: &Score) -> Option<Section> {
    let situation = score.situation();
    let dora = situation.dora.tiles().iter();
    let dora = dora.map(|&indicator| indicator_row(score, indicator, "dora", true));
    let ura = situation.ura.tiles().iter();
    let ura =
        ura.map(|&indicator| indicator_row(score, indicator, "ura dora", situation.has_riichi()));
    let table = Table::of_amounts(dora.chain(ura));
    let dora_count = score.value().han().is_some() && !score.has(Yaku::Renhou);
    let table = table.unless_empty().filter(|_| dora_count)?;
    Some(Section::titled(
        "Dora",
        ": where those han come from",
        table,
    ))
}

fn indicator_row(score: &Score, indicator: Tile, kind: &str, counts: bool) -> (u8, Text) {
    let dora = score.rules().dora_of(indicator);
    let set_aside = match dora.honour_name() {
        Some("north") => score.situation().kita,
        _ => 0,
    };
    let (han, remark) = match score.hand().count(dora) + set_aside {
        _ if !counts => (0, ", but only with riichi"),
        0 if score.hand().count(indicator) > 0 => (0, "; an indicator is not dora itself"),
        held => (held, ""),
    };
    let reason = Text::plain("the indicator ")
        .then(Text::tile(indicator))
        .then(" makes ")
        .then(Text::tile(dora))
        .then(format!(" {kind}{remark}"));
    (han, reason)
}

pub(super) fn fu(score: &Score) -> Option<Section> {
    let total = score.value().fu()?;
    let remark = match score.fu_items().map(|item| item.fu()).sum::<u8>() {
        sum if sum < total => format!(", rounded up from {sum}"),
        20 => ", since pinfu gets none for a tsumo".into(),
        _ => String::new(),
    };
    let rows = score
        .fu_items()
        .map(|item| (item.fu(), fu_reason(item.source())));
    let table = Table::of_amounts(rows).totalled(total, "fu", &remark);
    let gloss = ": points for the hand's shape, which matter below 5 han";
    Some(Section::titled("Fu", gloss, table))
}

fn fu_reason(source: &FuSource) -> Text {
    let for_group = |group: &Group, reason: &str| {
        Text::plain("for ")
            .then(Text::tiles(group, group.tiles()))
            .then(": ")
            .then(reason)
    };
    let is_of_dragons = |pair: &Group| pair.tiles()[0].rank().get() > 4;
    match source {
        FuSource::Base => "for any winning hand".into(),
        FuSource::SevenPairs => "for seven pairs, which get no other fu".into(),
        FuSource::ClosedRon => "for a ron with a closed hand".into(),
        FuSource::Tsumo => "for a tsumo".into(),
        FuSource::Set(set) => for_group(set, "a triplet has 2").then(doublings(set)),
        FuSource::Pair(pair) if is_of_dragons(pair) => for_group(pair, "a pair of dragons"),
        FuSource::Pair(pair) => for_group(pair, "a pair of the seat or round wind"),
        FuSource::Wait(wait) => format!("for {}", wait_name(*wait)).into(),
        _ => "since an open hand has 30 at least".into(),
    }
}

fn doublings(set: &Group) -> String {
    let tile = set.tiles()[0];
    let is_honour = tile.honour_name().is_some();
    let is_terminal = !is_honour && matches!(tile.rank().get(), 1 | 9);
    let was_opened_by_ron = set.is_open() && set.winning_index().is_some();
    let doublings = [
        (!set.is_open(), ", ×2 closed"),
        (is_honour, ", ×2 of honours"),
        (is_terminal, ", ×2 of 1s or 9s"),
        (set.kind() == GroupKind::Kan, ", ×4 as a kan"),
        (was_opened_by_ron, "; the ron opened it"),
    ];
    let holding = doublings.into_iter().filter(|&(holds, _)| holds);
    holding.map(|(_, words)| words).collect()
}

fn other_readings(best: &Score) -> Option<Section> {
    let scores = riichi::scores(best.hand(), best.situation(), best.rules()).ok()?;
    let row = |score: &Score| {
        let reading = score.reading();
        let tiles = Vec::from_iter(reading.groups().iter().flat_map(Group::tiles));
        let worth = points::han_and_fu(score.value());
        let reason =
            Text::tiles(&reading, &tiles).then(format!(", {}: {worth}", reading.wait().id()));
        (score.value().points(), reason)
    };
    let table = Table::of_amounts(scores.iter().skip(1).map(row)).unless_empty()?;
    Some(Section::titled("Other readings", "", table))
}
