//! Who pays whom for an outcome that is allowed, and what follows it.

use super::deal::Deal;
use super::legality::Refusal;
use super::outcome::{Ending, Outcome};
use super::played::{End, Played, Reason, Transfer};
use super::player::{Player, STICK, Scores};
use super::pricing::{PricedWin, price_wins, situation_of};
use super::standings::place_of;
use super::table_rules::{Chombo, HonbaTo, TableRules};
use crate::riichi::score::{Limit, Payer, Size};
use crate::riichi::tiles::Wind;

pub(super) fn settle(
    mut outcome: Outcome,
    deal: Deal,
    mut scores: Scores,
    rules: &TableRules,
) -> Result<Played, Refusal> {
    let wins = price_wins(&outcome, &deal, &rules.scoring)?;
    let mut ledger = Ledger {
        deal,
        rules,
        transfers: Vec::new(),
    };
    ledger.enter(&outcome, &wins);
    for player in Player::all(rules.players()) {
        let gains = ledger.transfers.iter().map(|each| each.gain(player));
        scores[player.index()] += gains.sum::<i64>();
    }
    // A game keeps every hand, so none keeps room that it doesn't use.
    if let Ending::Ron { wins, .. } = &mut outcome.ending {
        *wins = wins.to_vec();
    }
    Ok(Played {
        next: next_deal(&outcome, deal),
        end: end(&outcome.ending, &deal, &scores, rules),
        transfers: ledger.transfers[..].into(),
        deal,
        outcome,
        wins: wins[..].into(),
        scores,
    })
}

fn dealer_stays(ending: &Ending, dealer: Player) -> bool {
    match ending {
        Ending::Abort | Ending::Chombo(_) => true,
        Ending::Draw { ready, .. } => ready.contains(&dealer),
        won => won.is_won_by(dealer),
    }
}

fn next_deal(outcome: &Outcome, deal: Deal) -> Deal {
    let stays = dealer_stays(&outcome.ending, deal.dealer());
    let mut next = if stays { deal } else { deal.passed() };
    match outcome.ending {
        Ending::Chombo(_) => {}
        Ending::Draw { .. } | Ending::Abort => {
            next.honba += 1;
            next.sticks += outcome.riichi.len() as u64;
        }
        Ending::Tsumo(_) | Ending::Ron { .. } => {
            next.honba = if stays { deal.honba + 1 } else { 0 };
            next.sticks = 0;
        }
    }
    next
}

fn end(ending: &Ending, deal: &Deal, scores: &Scores, rules: &TableRules) -> Option<End> {
    if rules.busting && scores.iter().any(|&score| score < 0) {
        return Some(End::Bust);
    }
    if !deal.reaches_end_of(rules.rounds) || matches!(ending, Ending::Abort | Ending::Chombo(_)) {
        return None;
    }
    let dealer = deal.dealer();
    let stays = dealer_stays(ending, dealer);
    let Some(goal) = rules.goal else {
        return (!stays).then_some(End::LastHand);
    };
    let has_goal = |player: Player| scores[player.index()] >= goal.into();
    if stays {
        let leads = has_goal(dealer) && place_of(dealer, scores, rules) == 1;
        leads.then_some(End::DealerLeads)
    } else if Player::all(rules.players()).any(has_goal) {
        Some(End::Goal)
    } else {
        let is_over = deal.reaches_end_of(rules.rounds + 1);
        is_over.then_some(End::ExtraRound)
    }
}

struct Ledger<'a> {
    deal: Deal,
    rules: &'a TableRules,
    transfers: Vec<Transfer>,
}

impl Ledger<'_> {
    fn enter(&mut self, outcome: &Outcome, wins: &[PricedWin]) {
        // After a chombo, that hand's sticks go back.
        if !matches!(outcome.ending, Ending::Chombo(_)) {
            for &player in &outcome.riichi {
                self.pay(Some(player), None, STICK, Reason::Riichi);
            }
        }
        match &outcome.ending {
            Ending::Tsumo(_) | Ending::Ron { .. } => self.pay_winners(outcome, wins),
            Ending::Draw { ready, nagashi } if nagashi.is_empty() => self.pay_for_ready(ready),
            Ending::Draw { nagashi, .. } => {
                for &player in nagashi {
                    for (other, share) in self.mangan_shares(player) {
                        self.pay(Some(other), Some(player), share, Reason::Nagashi);
                    }
                }
            }
            &Ending::Chombo(player) if self.rules.chombo == Chombo::Mangan => {
                for (other, share) in self.mangan_shares(player) {
                    self.pay(Some(player), Some(other), share, Reason::Chombo);
                }
            }
            Ending::Chombo(_) | Ending::Abort => {}
        }
    }

    fn pay(&mut self, from: Option<Player>, to: Option<Player>, points: i64, reason: Reason) {
        self.record(Transfer {
            from,
            to,
            points,
            honba: 0,
            reason,
        });
    }

    fn record(&mut self, transfer: Transfer) {
        if transfer.points > 0 {
            self.transfers.push(transfer);
        }
    }

    fn pay_winners(&mut self, outcome: &Outcome, wins: &[PricedWin]) {
        let is_for_each = self.rules.honba_to == HonbaTo::EachWinner;
        let own_sticks =
            |win: &PricedWin| i64::from(is_for_each && outcome.riichi.contains(&win.winner()));
        let on_table = self.deal.sticks as i64 + outcome.riichi.len() as i64;
        let unclaimed = on_table - wins.iter().map(own_sticks).sum::<i64>();
        for (at, win) in wins.iter().enumerate() {
            let is_nearest = at == 0;
            let honba = if is_nearest || is_for_each {
                self.deal.honba
            } else {
                0
            };
            self.pay_winner(win, outcome.ending.discarder(), honba);
            let sticks = own_sticks(win) + if is_nearest { unclaimed } else { 0 };
            self.pay(None, Some(win.winner()), sticks * STICK, Reason::Sticks);
        }
    }

    fn pay_winner(&mut self, win: &PricedWin, discarder: Option<Player>, honba: u64) {
        // A long game may have more honba than a single hand's situation takes.
        for payment in win.value().payments_with_one_honba() {
            let for_hand = i64::from(payment.points() - payment.honba());
            let for_honba = i64::from(payment.honba()) * honba as i64;
            let (payers, reason) = match payment.payer() {
                Payer::Discarder => (Vec::from_iter(discarder), Reason::Win),
                Payer::Liable => (Vec::from_iter(win.liable()), Reason::Pao),
                payer => (self.tsumo_payers(payer, win.winner()), Reason::Win),
            };
            for payer in payers {
                self.record(Transfer {
                    from: Some(payer),
                    to: Some(win.winner()),
                    points: for_hand + for_honba,
                    honba: for_honba,
                    reason,
                });
            }
        }
    }

    fn pay_for_ready(&mut self, ready: &[Player]) {
        let players = Player::all(self.rules.players());
        let not_ready = Vec::from_iter(players.filter(|player| !ready.contains(player)));
        if ready.is_empty() || not_ready.is_empty() {
            return;
        }
        let noten = i64::from(self.rules.noten);
        for &player in &not_ready {
            let share = noten / not_ready.len() as i64;
            self.pay(Some(player), None, share, Reason::Noten);
        }
        for &player in ready {
            let share = noten / ready.len() as i64;
            self.pay(None, Some(player), share, Reason::Noten);
        }
    }

    /// What each of the others would pay for a mangan tsumo by `player`, without honba.
    fn mangan_shares(&self, player: Player) -> Vec<(Player, i64)> {
        let situation = situation_of(player, true, &self.deal);
        let mangan = Size::from(Limit::Mangan).value(&situation, &self.rules.scoring);
        let mut shares = Vec::new();
        for payment in mangan.expect("anyone can win a mangan").payments() {
            let payers = self.tsumo_payers(payment.payer(), player).into_iter();
            shares.extend(payers.map(|payer| (payer, payment.points().into())));
        }
        shares
    }

    fn tsumo_payers(&self, kind: Payer, winner: Player) -> Vec<Player> {
        let is_of_kind = |player| (self.deal.seat(player) == Wind::East) == (kind == Payer::Dealer);
        let players = Player::all(self.rules.players());
        Vec::from_iter(players.filter(|&player| player != winner && is_of_kind(player)))
    }
}
