//! A game as a sheet: a line of players, and then a line for each hand.

use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::sheet_label::Label;
use super::sheet_words::{Word, clauses, clauses_from, first_keyword, first_word, written};
use super::{sheet_claim, sheet_hand, sheet_players, sheet_rules, sheet_ruling};
use crate::riichi::table::{Claim, Ending, Game, Outcome, Player, Ruling, Step, TableRules, Win};

/// What a line of a sheet is, as far as its first words tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetLine {
    /// It starts a game.
    Players,
    /// It takes back the line before it.
    Undo,
    /// A hand, or a ruling.
    Step,
}

impl SheetLine {
    /// The kind of `line`, which may still have faults.
    pub fn of(line: &str) -> Self {
        let words = || clauses(line).unwrap_or_default().into_iter().flatten();
        match first_keyword(line) {
            Some("players") => Self::Players,
            Some("rules") if words().any(|word| word.keyword == Some("players")) => Self::Players,
            Some("undo") if words().count() == 1 => Self::Undo,
            _ => Self::Step,
        }
    }
}

/// What a line of a sheet tells a game, before that has checked it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Told {
    /// A hand.
    Hand(Outcome),
    /// Anything else.
    Ruling(Ruling),
}

impl Game {
    /// Reads the sheet of one game, under `rules` unless it names its own. An error names its line.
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
            read.map_err(|error| in_text(error, line).with_line_in(text))?;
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
            SheetLine::Step => self.play_line(line).map(drop),
            SheetLine::Undo if self.undo() => Ok(()),
            SheetLine::Undo => Err(Error::new(Code::Illegal, "there is no hand to take back")),
            SheetLine::Players => Err(Error::new(Code::Syntax, "a second game starts here")
                .with_help("read each game by itself")),
        }
    }

    /// Takes the hand or the ruling in one line of a sheet, such as `riichi Ben; Ben ron Ana 3 30`.
    pub fn play_line(&mut self, line: &str) -> Result<Step<'_>, Error> {
        let (label, clauses) = self.cut(line)?;
        if let Some(label) = label {
            label.check(self)?;
        }
        if let Some((ruling, span)) = sheet_ruling::read(line, &clauses, self)? {
            self.rule(ruling).map_err(|error| error.at(span))?;
            return Ok(self.last_step().expect("the ruling is the last"));
        }
        let (outcome, places) = sheet_hand::read(line, &clauses, self)?;
        let played = self.play_or_blame(outcome);
        Ok(Step::Hand(played.map_err(|refusal| places.place(refusal))?))
    }

    /// Reads such a line, without playing it or holding it to the rules.
    pub fn read_line(&self, line: &str) -> Result<Told, Error> {
        let (_, clauses) = self.cut(line)?;
        Ok(match sheet_ruling::read(line, &clauses, self)? {
            Some((ruling, _)) => Told::Ruling(ruling),
            None => Told::Hand(sheet_hand::read(line, &clauses, self)?.0),
        })
    }

    /// Takes what such a line has told. After an error the game is as it was.
    pub fn take(&mut self, told: Told) -> Result<(), Error> {
        match told {
            Told::Hand(outcome) => self.play(outcome).map(drop),
            Told::Ruling(ruling) => self.rule(ruling),
        }
    }

    /// A line's label and clauses. A clause may start with a player whose name is also a word of the sheet.
    fn cut<'a>(&self, line: &'a str) -> Result<(Option<Label>, Vec<Vec<Word<'a>>>), Error> {
        let label = Label::leading(one_line(line)?);
        let label = label.filter(|_| self.player(first_word(line)).is_err());
        let mut clauses = clauses_from(line, label.as_ref().map_or(0, |label| label.span.end))?;
        for clause in &mut clauses {
            if let [first, second, ..] = &mut clause[..]
                && matches!(second.keyword, Some("ron" | "tsumo" | "riichi"))
                && !first.is_reserved()
                && first
                    .keyword
                    .is_some_and(|_| self.player(&first.text).is_ok())
            {
                first.keyword = None;
            }
        }
        Ok((label, clauses))
    }

    /// The sheet that reads back as this game, with its rules.
    pub fn to_sheet(&self) -> String {
        let players = self.listed(&Vec::from_iter(self.players()));
        let mut sheet = format!("players{players}; {}\n", sheet_rules::write(self.rules()));
        for step in self.steps() {
            sheet += &match step {
                Step::Hand(hand) => self.line_of(hand.outcome()),
                Step::Ruling(ruling) => self.line_of_ruling(ruling),
            };
            sheet.push('\n');
        }
        sheet
    }

    /// `ruling` as a line of this game's sheet.
    pub fn line_of_ruling(&self, ruling: &Ruling) -> String {
        sheet_ruling::write(ruling, self)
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

/// Reads a win's value as a sheet has it: `3900`, `3 30`, `mangan` or `234567m22345p678s --dora 1m`.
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

/// An error in `line`, placed in the whole text.
pub(super) fn in_text(error: Error, line: Piece) -> Error {
    let start = line.span().start;
    let span = error
        .span()
        .map_or(line.span(), |span| start + span.start..start + span.end);
    error.at(span)
}
