//! A game as a sheet: a line of players, and then a line for each hand.

use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::sheet_words::{clauses, first_keyword, written};
use super::{sheet_claim, sheet_hand, sheet_players};
use crate::riichi::table::{Claim, Ending, Game, Outcome, Played, Player, TableRules, Win};

/// What a line of a sheet is, as far as its first words tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetLine {
    /// It starts a game.
    Players,
    /// It takes back the hand before it.
    Undo,
    /// Any other.
    Hand,
}

impl SheetLine {
    /// The kind of `line`, which may still have faults.
    pub fn of(line: &str) -> Self {
        let words = || clauses(line).unwrap_or_default().into_iter().flatten();
        match first_keyword(line) {
            Some("players") => Self::Players,
            Some("rules") if words().any(|word| word.keyword == Some("players")) => Self::Players,
            Some("undo") if words().count() == 1 => Self::Undo,
            _ => Self::Hand,
        }
    }
}

impl Game {
    /// Reads the sheet of one game, under `rules` unless it names a preset. An error names its line.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::table::{Game, TableRules};
    ///
    /// let mut game = Game::from_sheet("players Ana, Ben, Cy, Dee\ndraw ana", &TableRules::MAJSOUL)?;
    /// game.play_line("Cy tsumo mangan")?;
    /// let sheet = "players Ana, Ben, Cy, Dee; rules majsoul\ndraw Ana\nCy tsumo mangan\n";
    /// assert_eq!(game.to_sheet(), sheet);
    /// # Ok::<(), scorekeep_mahjong::Error>(())
    /// ```
    pub fn from_sheet(text: &str, rules: &TableRules) -> Result<Self, Error> {
        let mut game: Option<Self> = None;
        let lines = Piece::new(text).lines();
        for line in lines.filter(|line| !line.is_blank()) {
            let read = match &mut game {
                Some(game) => game.follow(line.as_str()),
                None => Self::from_players(line.as_str(), rules).map(|first| game = Some(first)),
            };
            read.map_err(|error| in_line(error, line, text))?;
        }
        game.ok_or_else(|| Error::new(Code::Syntax, "the sheet has no game"))
    }

    /// Starts a game from the `players` line of a sheet.
    pub fn from_players(line: &str, rules: &TableRules) -> Result<Self, Error> {
        sheet_players::read(line, rules)
    }

    /// Takes any later line of a sheet.
    pub fn follow(&mut self, line: &str) -> Result<(), Error> {
        match SheetLine::of(line) {
            SheetLine::Hand => self.play_line(line).map(drop),
            SheetLine::Undo => self
                .undo()
                .map(drop)
                .ok_or_else(|| Error::new(Code::Illegal, "there is no hand to take back")),
            SheetLine::Players => Err(Error::new(Code::Syntax, "a second game starts here")
                .with_help("read each game by itself")),
        }
    }

    /// Plays the hand in one line of a sheet, such as `riichi Ben; Ben ron Ana 3 30`.
    pub fn play_line(&mut self, line: &str) -> Result<&Played, Error> {
        let (outcome, places) = sheet_hand::read(one_line(line)?, self)?;
        self.play_or_blame(outcome)
            .map_err(|refusal| places.place(refusal))
    }

    /// Reads such a line, without playing it or holding it to the rules.
    pub fn read_line(&self, line: &str) -> Result<Outcome, Error> {
        Ok(sheet_hand::read(one_line(line)?, self)?.0)
    }

    /// The sheet that reads back as this game. Rules that are no preset are written as `custom`,
    /// and must be given again to read it.
    pub fn to_sheet(&self) -> String {
        let players = self.listed(&Vec::from_iter(self.players()));
        let mut sheet = format!("players{players}; rules {}\n", self.rules().name());
        for hand in self.hands() {
            sheet += &(self.line_of(hand.outcome()) + "\n");
        }
        sheet
    }

    /// `outcome` as a line of this game's sheet.
    pub fn line_of(&self, outcome: &Outcome) -> String {
        let name = |player| written(self.name(player));
        let won = |win: &Win, way: &str| {
            let pao = win.liable.map(|liable| format!(" pao {}", name(liable)));
            let value = sheet_claim::write(&win.claim) + &pao.unwrap_or_default();
            format!("{} {way} {value}", name(win.winner))
        };
        let mut clauses = Vec::new();
        if !outcome.riichi.is_empty() {
            clauses.push(format!("riichi{}", self.listed(&outcome.riichi)));
        }
        match &outcome.ending {
            Ending::Tsumo(win) => clauses.push(won(win, "tsumo")),
            Ending::Ron { discarder, wins } => {
                let way = format!("ron {}", name(*discarder));
                clauses.extend(wins.iter().map(|win| won(win, &way)));
            }
            Ending::Draw { ready, nagashi } => {
                if !nagashi.is_empty() {
                    clauses.push(format!("nagashi{}", self.listed(nagashi)));
                }
                clauses.push(format!("draw{}", self.listed(ready)));
            }
            Ending::Abort => clauses.push("abort".into()),
            Ending::Chombo(player) => clauses.push(format!("chombo {}", name(*player))),
        }
        clauses.join("; ")
    }

    /// With a space before each name.
    fn listed(&self, players: &[Player]) -> String {
        let spaced = |&player: &Player| format!(" {}", written(self.name(player)));
        Vec::from_iter(players.iter().map(spaced)).join(",")
    }
}

/// Reads a win's value as a sheet has it: `3 30`, `mangan` or `234567m22345p678s --dora 1m`.
impl FromStr for Claim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match &clauses(one_line(text)?)?[..] {
            [] => Err(sheet_claim::missing()),
            [words] => sheet_claim::read(text, words),
            [_, more, ..] => Err(more[0].unreadable("follows the value", "give only the value")),
        }
    }
}

/// A second line must not be read as more of the first.
fn one_line(text: &str) -> Result<&str, Error> {
    let mut lines = Piece::new(text).lines().filter(|line| !line.is_blank());
    match (lines.next(), lines.next()) {
        (_, Some(second)) => Err(Error::new(Code::Syntax, "a hand is one line")
            .with_help("play each line by itself")
            .at(second.span())),
        _ => Ok(text),
    }
}

/// An error in `line`, placed in the whole `text`.
fn in_line(error: Error, line: Piece, text: &str) -> Error {
    let start = line.span().start;
    let span = error
        .span()
        .map_or(line.span(), |span| start + span.start..start + span.end);
    error.at(span).with_line_in(text)
}
