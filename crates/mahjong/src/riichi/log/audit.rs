//! Plays a record's hands at a table, and holds what the log says to what comes of them.

use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error, Name};

use super::board::{Board, impossible};
use super::ending::outcome;
use super::lost_ron;
use super::record::{Close, HandRecord, Label, Record};
use super::view::label_of;
use crate::riichi::table::{Deal, Game, Opening, Played, Player, Reason, Ruling, TableRules};

/// A game whose every move and payment has been checked.
#[derive(Clone, Debug)]
pub struct Log {
    game: Game,
    /// The last may have no end, and then it is not among the game's hands.
    pub(super) hands: Vec<(Deal, HandRecord)>,
    notes: Vec<String>,
}

impl Log {
    /// The game. It is unfinished if the log stops short.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The same, without the tiles that were played.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The player with this name. One whom the log does not name is also known by their number.
    pub fn player(&self, name: &str) -> Result<Player, Error> {
        let by_number = |error| {
            self.game
                .player(&format!("Player {name}"))
                .map_err(|_| error)
        };
        self.game.player(name).or_else(by_number)
    }

    /// What its reader should be told, such as where it stops short.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    pub(crate) fn audit(record: &Record, rules: Option<&TableRules>) -> Result<Self, Error> {
        let players = record.hands.first().map(|first| first.dealt.len());
        let usual = match players.unwrap_or(record.names.len()) {
            3 => &TableRules::TENHOU_3P,
            _ => &TableRules::TENHOU,
        };
        let rules = rules.unwrap_or(usual);
        let names = names(&record.names, players.unwrap_or(usual.players().into()));
        let log = Self::replay(record, &names, rules)?;
        if log.game.end().is_none() && record.may_end_after_east {
            let mut east_only = *rules;
            east_only.rounds = 1;
            let short = Self::replay(record, &names, &east_only);
            if let Some(mut short) = short.ok().filter(|short| short.game.end().is_some()) {
                short.notes.push("the log is of an East-only game".into());
                return Ok(short);
            }
        }
        Ok(log)
    }

    fn replay(record: &Record, names: &[String], rules: &TableRules) -> Result<Self, Error> {
        let mut log = Self {
            game: Game::new(names, rules)?,
            hands: Vec::new(),
            notes: Vec::new(),
        };
        if record.starts_within_a_hand {
            log.notes
                .push("the log starts within a hand, which is left out".into());
        }
        record
            .hands
            .first()
            .map_or(Ok(()), |first| log.open_at(first))?;
        for (at, hand) in record.hands.iter().enumerate() {
            log.play(hand, record.hands.get(at + 1), record.may_omit_a_ron)?;
        }
        Ok(log)
    }

    /// A log that lacks the game's first hands is taken at its word for where they left the table.
    fn open_at(&mut self, first: &HandRecord) -> Result<(), Error> {
        let Label {
            round,
            number,
            honba,
        } = first.label;
        if first.label == Label::FIRST {
            return Ok(());
        }
        let no_scores = || Error::new(Code::Syntax, "the log starts here, and gives no scores");
        let scores = first.scores.clone().ok_or_else(no_scores);
        let opening = scores.map(|scores| Opening {
            round,
            number,
            honba,
            scores,
        });
        let resumed = opening.and_then(|opening| self.game.rule(Ruling::Resume(opening)));
        resumed.map_err(|error| first.place.blame(first.label, error))?;
        let label = first.label;
        self.notes.push(format!(
            "the log starts at {label}, so the hands before it are not audited"
        ));
        Ok(())
    }

    fn play(
        &mut self,
        hand: &HandRecord,
        next: Option<&HandRecord>,
        may_omit_a_ron: bool,
    ) -> Result<(), Error> {
        let board = replayed(hand, &self.game)?;
        self.hands.push((board.deal, hand.clone()));
        let Some(close) = &hand.close else {
            return self.stop_short(hand, next);
        };
        let blame = |error| close.place.blame(hand.label, error);
        let told = outcome(&board, close).map_err(blame)?;
        // The table's help is for someone who types a hand.
        let bare = |error: Error| blame(Error::new(error.code(), error.to_string()));
        let mut played = self.game.preview(told).map_err(bare)?;
        let paid = check_payments(&played, close, &self.game).map_err(blame);
        let lost =
            may_omit_a_ron.then(|| lost_ron::find(&board, close, &played, paid.is_ok(), next));
        match lost.flatten() {
            Some(both) => {
                let (label, name) = (hand.label, self.game.name(both.wins()[0].winner()));
                self.notes.push(format!(
                    "{label}: the log adds up only if {name} also won by ron, so that is counted"
                ));
                played = both;
            }
            None => paid?,
        }
        self.game.play(played.outcome().clone()).map(drop)
    }

    fn stop_short(&mut self, hand: &HandRecord, next: Option<&HandRecord>) -> Result<(), Error> {
        let place = hand.moves.last().map_or(&hand.place, |last| &last.place);
        if next.is_some() {
            let error = impossible("the hand stops here, with no win or draw".into());
            return Err(place.blame(hand.label, error));
        }
        let error = Error::new(
            Code::Unfinished,
            "the log stops here, so this hand is not scored",
        );
        self.notes.push(place.blame(hand.label, error).to_string());
        Ok(())
    }
}

/// The board after all the moves of `hand`, which is the next of `game`.
fn replayed<'a>(hand: &HandRecord, game: &'a Game) -> Result<Board<'a>, Error> {
    let board = check_start(hand, game).and_then(|deal| Board::deal(hand, deal, game));
    let mut board = board.map_err(|error| hand.place.blame(hand.label, error))?;
    for each in &hand.moves {
        let played = board.play(each);
        played.map_err(|error| each.place.blame(hand.label, error))?;
    }
    Ok(board)
}

fn check_start(hand: &HandRecord, game: &Game) -> Result<Deal, Error> {
    let Some(deal) = game.next_deal() else {
        let why = game.end().map(|end| end.reason(game.rules()));
        let message = format!("the game is already over: {}", why.unwrap_or_default());
        return Err(with_rules_help(impossible(message), game));
    };
    let mismatch = |message| Err(with_rules_help(Error::new(Code::Mismatch, message), game));
    let due = label_of(&deal);
    if hand.label != due {
        return mismatch(format!("after the hands before it, {due} is due"));
    }
    if let Some(sticks) = hand.sticks.filter(|&sticks| sticks != deal.sticks()) {
        let (logged, due) = (counted(sticks, "stick"), deal.sticks());
        return mismatch(format!(
            "the log starts it with {logged}, but there are {due}"
        ));
    }
    let scores = Vec::from_iter(game.players().map(|player| game.score(player)));
    match hand.scores() {
        Some(logged) if logged != scores => {
            let [logged, scores] = [logged, scores].map(|each| {
                let numbers = each.iter().map(i64::to_string);
                Vec::from_iter(numbers).join(", ")
            });
            let source = if game.hands().is_empty() {
                "these rules start with"
            } else {
                "the hands before it leave"
            };
            mismatch(format!(
                "the log starts it with the scores {logged}, but {source} {scores}"
            ))
        }
        _ => Ok(deal),
    }
}

fn check_payments(played: &Played, close: &Close, game: &Game) -> Result<(), Error> {
    let Some(logged) = close.deltas(game.players().count()) else {
        return Ok(());
    };
    let without_riichi = |player| -> i64 {
        let transfers = played.transfers().iter();
        let others = transfers.filter(|each| each.reason != Reason::Riichi);
        others.map(|each| each.gain(player)).sum()
    };
    let due = Vec::from_iter(game.players().map(without_riichi));
    let in_all = Vec::from_iter(game.players().map(|player| played.delta(player)));
    if logged == due || logged == in_all {
        return Ok(());
    }
    let listed = |deltas: &[i64]| {
        let named = game.players().zip(deltas);
        let each = named.map(|(player, delta)| format!("{} {delta:+}", game.name(player)));
        Vec::from_iter(each).join(", ")
    };
    let message = match logged.len() == due.len() {
        true => format!(
            "the log pays {}, but the tiles give {}",
            listed(logged),
            listed(&due)
        ),
        false => format!(
            "the log pays {}, not {}",
            counted(logged.len() as u64, "player"),
            due.len()
        ),
    };
    Err(with_rules_help(Error::new(Code::Mismatch, message), game))
}

fn with_rules_help(error: Error, game: &Game) -> Error {
    let rules = game.rules().name();
    error.with_help(format!(
        "it was audited under the {rules} rules; if it was played under others, choose those"
    ))
}

/// A different name for each player. On Tenhou, every guest is `NoName`.
fn names(logged: &[String], players: usize) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for seat in 0..players {
        let given = logged.get(seat).filter(|name| !Name::new(name).is_empty());
        let mut name = given
            .cloned()
            .unwrap_or_else(|| format!("Player {}", seat + 1));
        while names
            .iter()
            .any(|other| Name::new(other) == Name::new(&name))
        {
            name = format!("{name} ({})", seat + 1);
        }
        names.push(name);
    }
    names
}
