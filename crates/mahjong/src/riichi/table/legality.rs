//! Outcomes that the rules don't allow.

use scorekeep_core::Error;

use super::names::Names;
use super::outcome::{Ending, Outcome, Win};
use super::player::{Player, STICK, Scores};
use super::table_rules::TableRules;
use crate::riichi::rules::legality::illegal;

/// The part of an outcome that is at fault, by which a sheet finds its place in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Whole,
    Riichi(Player),
    Win(Player),
    Claim(Player),
    Ready(Player),
    Nagashi(Player),
}

pub(crate) type Refusal = (Error, Part);

/// Checks outcomes against the table as it stands.
pub(super) struct Referee<'a> {
    pub(super) names: &'a Names,
    pub(super) rules: &'a TableRules,
    pub(super) scores: &'a Scores,
}

impl Referee<'_> {
    pub(super) fn check(&self, outcome: &Outcome) -> Result<(), Refusal> {
        self.check_riichi(&outcome.riichi)?;
        match &outcome.ending {
            Ending::Tsumo(win) => self.check_win(win),
            Ending::Ron { discarder, wins } => self.check_rons(*discarder, wins),
            Ending::Draw { ready, nagashi } => self.check_draw(&outcome.riichi, ready, nagashi),
            Ending::Abort if self.rules.abortive_draws => Ok(()),
            Ending::Abort => {
                let help = "the hand is played on, to a win or an exhaustive draw";
                let error = illegal("these rules have no abortive draws", help);
                Err((error, Part::Whole))
            }
            Ending::Chombo(player) => self.check_seated(*player),
        }
    }

    pub(super) fn check_riichi(&self, riichi: &[Player]) -> Result<(), Refusal> {
        self.check_list(riichi, "declares riichi", Part::Riichi)?;
        for &player in riichi {
            let score = self.scores[player.index()];
            if self.rules.busting && score < STICK {
                let name = self.names.quoted(player);
                let message = format!("{name} has {score} points, and riichi takes {STICK}");
                let help = "where there is busting, nobody may pay a stick that they don't have";
                return Err((illegal(message, help), Part::Riichi(player)));
            }
        }
        Ok(())
    }

    fn check_rons(&self, discarder: Player, wins: &[Win]) -> Result<(), Refusal> {
        self.check_seated(discarder)?;
        let winners = Vec::from_iter(wins.iter().map(|win| win.winner));
        self.check_list(&winners, "wins", Part::Win)?;
        if winners.is_empty() {
            let error = illegal("the ron has no winner", "say who won on the discard");
            return Err((error, Part::Whole));
        }
        if winners.contains(&discarder) {
            let name = self.names.quoted(discarder);
            let error = illegal(
                format!("{name} can't win by ron on their own discard"),
                "name the player who threw the tile, or make the win a tsumo",
            );
            return Err((error, Part::Win(discarder)));
        }
        if let Some(&extra) = winners.get(usize::from(self.rules.rons)) {
            return Err((self.too_many_rons(discarder, &winners), Part::Win(extra)));
        }
        wins.iter().try_for_each(|win| self.check_win(win))
    }

    fn too_many_rons(&self, discarder: Player, winners: &[Player]) -> Error {
        let (count, most) = (winners.len(), self.rules.rons);
        let message = format!("{count} players win on one discard, but these rules allow {most}");
        let turns = |winner: &&Player| winner.turns_after(discarder, self.rules.players());
        let nearest = winners.iter().min_by_key(turns).unwrap_or(&discarder);
        let help = match most {
            1 => format!(
                "by head bump only {} wins, who is nearest after the discarder",
                self.names.quoted(*nearest)
            ),
            _ if self.rules.abortive_draws => "three rons make an abortive draw".into(),
            _ => "keep those who are nearest after the discarder".into(),
        };
        illegal(message, help)
    }

    fn check_win(&self, win: &Win) -> Result<(), Refusal> {
        self.check_seated(win.winner)?;
        if win.liable == Some(win.winner) {
            let name = self.names.quoted(win.winner);
            let error = illegal(
                format!("{name} can't be liable for their own win"),
                "pao names the player whose discard was called for the last set",
            );
            return Err((error, Part::Win(win.winner)));
        }
        win.liable
            .map_or(Ok(()), |liable| self.check_seated(liable))
    }

    fn check_draw(
        &self,
        riichi: &[Player],
        ready: &[Player],
        nagashi: &[Player],
    ) -> Result<(), Refusal> {
        self.check_list(ready, "is ready", Part::Ready)?;
        self.check_list(nagashi, "has nagashi", Part::Nagashi)?;
        if let Some(&player) = nagashi.first()
            && !self.rules.nagashi
        {
            let help = "leave it out: the hand is an ordinary draw";
            let error = illegal("these rules have no nagashi mangan", help);
            return Err((error, Part::Nagashi(player)));
        }
        if let Some(&player) = riichi.iter().find(|player| !ready.contains(player)) {
            let name = self.names.quoted(player);
            let error = illegal(
                format!("{name} declared riichi, but is not among those who were ready"),
                "add them to the draw; if their hand was not ready, that is a chombo",
            );
            return Err((error, Part::Riichi(player)));
        }
        Ok(())
    }

    /// Each of `players` must be at the table, and do the `deed` only once.
    fn check_list(
        &self,
        players: &[Player],
        deed: &str,
        part: fn(Player) -> Part,
    ) -> Result<(), Refusal> {
        for (at, &player) in players.iter().enumerate() {
            self.check_seated(player)?;
            if players[..at].contains(&player) {
                let message = format!("{} {deed} twice", self.names.quoted(player));
                return Err((illegal(message, "name each player once"), part(player)));
            }
        }
        Ok(())
    }

    pub(super) fn check_seated(&self, player: Player) -> Result<(), Refusal> {
        if self.names.players().any(|seated| seated == player) {
            return Ok(());
        }
        let help = "take each player from this game";
        let error = illegal("a game of three has no fourth player", help);
        Err((error, Part::Whole))
    }
}
