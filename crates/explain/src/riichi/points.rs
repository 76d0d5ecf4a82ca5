//! The arithmetic from han and fu to what each player pays.

use std::fmt;

use scorekeep_core::Error;
use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{Flags, Limit, Payer, Payment, Situation, Size, Value};
use serde::Serialize;

use super::line;
use crate::document::{Cell, Document, Section, Table};
use crate::{Answer, Buffer};

/// What so many han and fu, or a limit, are worth.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Points {
    /// The points, and who pays them.
    pub value: Value,
    /// The han and fu, or the limit, as asked.
    #[serde(skip)]
    pub size: Size,
    /// The situation and rules that it was asked under.
    #[serde(skip)]
    pub context: Context,
}

impl Points {
    /// Works out the value, or says why the size has none.
    pub fn new(size: Size, context: Context) -> Result<Self, Error> {
        let value = size.value(&context.situation, &context.rules)?;
        Ok(Self {
            value,
            size,
            context,
        })
    }

    /// What may not be meant as it is taken.
    pub fn doubts(&self) -> Vec<String> {
        let situation = &self.context.situation;
        let has_more_han = situation.flags != Flags::default()
            || !situation.dora.tiles().is_empty()
            || !situation.ura.tiles().is_empty()
            || situation.kita > 0;
        let unused =
            has_more_han.then(|| "yaku, dora and kita add nothing to the han given".into());
        unused
            .into_iter()
            .chain(self.value.doubtful_han())
            .collect()
    }
}

impl Answer for Points {
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        line::value(&self.value, &self.context.situation, out);
        Ok(())
    }

    fn working(&self) -> Document {
        Document::default()
            .with(basic_points(&self.value))
            .with(payments(&self.value, &self.context.situation))
    }

    fn summary(&self) -> String {
        let payment = |each: Payment| format!("{} {}", each.payer().id(), each.points());
        let payments: Vec<String> = self.value.payments().map(payment).collect();
        format!("{}: {}", worth(&self.value), payments.join(", "))
    }
}

/// `4 han 30 fu`, `6 han`, `mangan` or `1 yakuman`.
pub(super) fn han_and_fu(value: &Value) -> String {
    match (value.han(), value.fu()) {
        (Some(han), Some(fu)) => format!("{han} han {fu} fu"),
        (Some(han), None) => format!("{han} han"),
        (None, _) if value.yakuman() == 0 => value.limit().map_or("", Limit::id).into(),
        (None, _) => format!("{} yakuman", value.yakuman()),
    }
}

/// `8000 points, 4 han 40 fu, mangan`.
pub(super) fn worth(value: &Value) -> String {
    let worth = format!("{} points, {}", value.points(), han_and_fu(value));
    match value.limit() {
        Some(limit) if value.han().is_some() => format!("{worth}, {}", limit.id()),
        _ => worth,
    }
}

pub(super) fn basic_points(value: &Value) -> Section {
    let table = Table::of_amounts([(value.basic_points(), basic_reason(value))]);
    Section::titled("Basic points", "", table)
}

pub(super) fn basic_reason(value: &Value) -> String {
    match (value.han(), value.fu()) {
        (Some(han @ ..5), Some(fu)) => doubling(han, fu, value),
        (Some(han), _) => limit_for(han, value.limit()),
        (None, _) if value.yakuman() == 0 => value.limit().map_or("", Limit::id).into(),
        (None, _) => {
            let each = value.basic_points() / u32::from(value.yakuman());
            format!("{} yakuman × {each}", value.yakuman())
        }
    }
}

fn doubling(han: u8, fu: u8, value: &Value) -> String {
    let formula = format!("{fu} fu × 2^({han} han + 2)");
    let product = u32::from(fu) << (han + 2);
    match value.limit() {
        None => formula,
        Some(_) if product < value.basic_points() => {
            format!("{formula} = {product}, which these rules round up to mangan")
        }
        Some(_) => format!("{formula} = {product}, which is capped at mangan"),
    }
}

fn limit_for(han: u8, limit: Option<Limit>) -> String {
    let range = match limit {
        Some(Limit::Haneman) => " (6 or 7 han)",
        Some(Limit::Baiman) => " (8 to 10 han)",
        Some(Limit::Sanbaiman) if han > 12 => " (the most that these rules give for han)",
        Some(Limit::Sanbaiman) => " (11 or 12 han)",
        Some(Limit::Yakuman) => " (13 han or more)",
        _ => "",
    };
    let name = limit.map_or("", Limit::id);
    format!("{han} han is {name}{range}, whatever the fu")
}

pub(super) fn payments(value: &Value, situation: &Situation) -> Section {
    let row = |payment: Payment| {
        let payer = match (payment.payer(), payment.count()) {
            (Payer::Discarder, _) => "The discarder".into(),
            (Payer::Dealer, _) => "The dealer".into(),
            (Payer::NonDealer, 1) => "The other non-dealer".into(),
            (Payer::NonDealer, count) => format!("Each of {count} non-dealers"),
            _ => "The liable player".into(),
        };
        let reason = Cell::from(payer).noted(arithmetic(payment, value));
        (payment.points(), reason)
    };
    let paid: u32 = value
        .payments()
        .map(|each| each.count() * each.points())
        .sum();
    let sticks = (situation.sticks > 0).then(|| {
        let reason = counted(situation.sticks, "riichi stick");
        (value.points() - paid, reason.into())
    });
    let table = Table::of_amounts(value.payments().map(row).chain(sticks))
        .totalled(value.points(), "points in all", "")
        .with_short_notes();

    let winner = match situation.is_dealer() {
        true => "the dealer",
        false => "a non-dealer",
    };
    let way = if situation.tsumo { "tsumo" } else { "ron" };
    Section::titled("Payments", &format!(" to {winner}, by {way}"), table)
}

fn arithmetic(payment: Payment, value: &Value) -> String {
    let share = payment.share();
    let basic = value.basic_points();
    let has_pao = value.payments().any(|each| each.payer() == Payer::Liable);
    let for_hand = match payment.payer() {
        Payer::Liable => format!("{share} taken over under pao"),
        _ if has_pao => format!("{share} that pao leaves"),
        _ if share.is_multiple_of(100) => format!("{} × {basic}", share / basic),
        _ => format!("{} × {basic} = {share}, rounded up", share / basic),
    };
    match payment.honba() {
        0 => for_hand,
        honba => format!("{for_hand}, + {honba} for honba"),
    }
}
