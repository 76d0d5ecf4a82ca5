//! Who pays whom in one hand, and why.

use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::table::{
    Chombo, Ending, Game, Played, Player, PricedWin, Reason, Step, Transfer,
};

use super::results::final_places;
use super::words::{about_deal, next, ruled, size, told};
use crate::document::{Block, Cell, Column, Document, Section, Table, Text, Tone};
use crate::riichi::{groups, points, score};

/// The hand's scoring and payments, and what they mean for the deal.
pub fn hand_working(game: &Game, hand: &Played) -> Section {
    let deal = hand.deal();
    let title = deal.to_string();
    let mut section = Section::titled(&title, &about_deal(game, deal), told(game, hand));
    for win in hand.wins() {
        section.blocks.extend(value(game, win));
    }
    section.blocks.extend(payments(game, hand).blocks);
    section.and(changes(game, hand))
}

/// Each payment with its reason, and then who deals.
pub fn payments(game: &Game, hand: &Played) -> Section {
    let row = |transfer: &Transfer| (transfer.points, payment(game, hand, transfer));
    let table = Table::of_amounts(hand.transfers().iter().map(row)).with_short_notes();
    let table = table.unless_empty().map(Block::from);
    let remarks = remark(game, hand).into_iter().chain([sequel(game, hand)]);
    Section {
        heading: None,
        blocks: table.into_iter().chain(remarks.map(Block::from)).collect(),
    }
}

/// What someone who types the lines sees after each: how the game stands, and what is next.
pub fn after_step(game: &Game, explains: bool) -> Document {
    let last = game.last_step().map(|step| match step {
        Step::Hand(hand) if explains => hand_working(game, hand),
        Step::Hand(hand) => {
            let told = format!(": {}", told(game, hand));
            Section::titled(&hand.deal().to_string(), &told, changes(game, hand))
        }
        Step::Ruling(ruling) => {
            let (title, told) = ruled(game, ruling);
            Text::strong(title).then(format!(": {told}.")).into()
        }
    });
    let Some(deal) = game.next_deal() else {
        // The final places tell of a ruling themselves.
        let last = last.filter(|_| matches!(game.last_step(), Some(Step::Hand(_))));
        return Document::default().with_all(last).with(final_places(game));
    };
    let next = next(game, &deal);
    Document::default().with(match last {
        Some(last) => last.and(next),
        None => next.into(),
    })
}

fn value(game: &Game, win: &PricedWin) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(scored) = win.score() {
        blocks.push(groups::tiles(scored.reading().groups()));
        blocks.extend(score::yaku(scored).blocks);
        blocks.extend(score::fu(scored).into_iter().flat_map(|fu| fu.blocks));
    }
    let as_called = win
        .called()
        .map(|called| format!(", the usual way to {called}"));
    let reason = format!(
        "basic points for {}: {}{}",
        game.name(win.winner()),
        points::basic_reason(win.value()),
        as_called.unwrap_or_default()
    );
    blocks.push(Table::of_amounts([(win.value().basic_points(), reason)]).into());
    blocks
}

fn changes(game: &Game, hand: &Played) -> Table {
    let column = |player| Column::figures(game.name(player)).at_least(7);
    let change = |player| match hand.delta(player) {
        0 => Cell::default(),
        gain @ 1.. => Text::new(Tone::Good, format_args!("{gain:+}")).into(),
        loss => Text::new(Tone::Bad, loss).into(),
    };
    let is_changed = game.players().any(|player| hand.delta(player) != 0);
    let changes = is_changed.then(|| game.players().map(change).collect());
    let scores = game.players().map(|player| Cell::of(hand.score(player)));
    let rows = changes.into_iter().chain([scores.collect()]);
    Table::new(game.players().map(column), rows)
}

fn payment(game: &Game, hand: &Played, transfer: &Transfer) -> Cell {
    let party = |player: Option<Player>| player.map_or("the table", |each| game.name(each));
    let for_hand = transfer.points - transfer.honba;
    let why = match (transfer.reason, transfer.from) {
        (Reason::Riichi, _) => "riichi".into(),
        (Reason::Sticks, _) => counted((transfer.points / 1000) as u64, "riichi stick"),
        (Reason::Noten, Some(_)) => "not ready".into(),
        (Reason::Noten, None) => "ready".into(),
        (Reason::Nagashi, _) => "nagashi, as a mangan tsumo".into(),
        (Reason::Chombo, _) => "chombo, as a mangan tsumo in reverse".into(),
        _ => {
            let win = hand
                .wins()
                .iter()
                .find(|win| Some(win.winner()) == transfer.to);
            win.map(|win| share(win, transfer.reason, for_hand))
                .unwrap_or_default()
        }
    };
    let honba = (transfer.honba > 0).then(|| format!(", + {} for honba", transfer.honba));
    Cell::from(format!("{} → {}", party(transfer.from), party(transfer.to)))
        .noted(why + &honba.unwrap_or_default())
}

/// How the part of a payment that is not honba comes from the win's basic points.
fn share(win: &PricedWin, reason: Reason, for_hand: i64) -> String {
    let basic = i64::from(win.value().basic_points());
    let times = for_hand / basic;
    match win.liable() {
        Some(_) if reason == Reason::Pao => {
            format!("{for_hand} of the {} under pao", size(win.value()))
        }
        Some(_) => format!("{for_hand} that pao leaves"),
        None if times * basic == for_hand => format!("{times} × {basic}"),
        None => format!("{times} × {basic}, rounded up"),
    }
}

/// What the payments don't show.
fn remark(game: &Game, hand: &Played) -> Option<String> {
    let outcome = hand.outcome();
    match (&outcome.ending, game.rules().chombo) {
        (&Ending::Chombo(player), Chombo::Penalty(penalty)) => Some(format!(
            "{penalty} comes off {}'s result.",
            game.name(player)
        )),
        (Ending::Draw { ready, nagashi }, _)
            if nagashi.is_empty() && [0, game.players().count()].contains(&ready.len()) =>
        {
            Some("With everyone ready, or nobody, the draw costs nothing.".into())
        }
        (Ending::Ron { .. }, _) if hand.wins().len() > 1 => {
            let nearest = game.name(hand.wins()[0].winner());
            Some(format!(
                "{nearest} is the nearest winner after the discarder."
            ))
        }
        _ => None,
    }
}

fn sequel(game: &Game, hand: &Played) -> String {
    let Some(next) = hand.next_deal() else {
        let why = hand.end().map(|end| end.reason(game.rules()));
        return format!("The game is over: {}.", why.unwrap_or_default());
    };
    let dealer = game.name(next.dealer());
    match hand.outcome().ending {
        Ending::Chombo(_) => "The hand is played again, and its sticks go back.".into(),
        _ if next.dealer() == hand.deal().dealer() => {
            format!("{dealer} stays the dealer, with {} honba.", next.honba())
        }
        _ => format!("The deal passes to {dealer}, with {} honba.", next.honba()),
    }
}
