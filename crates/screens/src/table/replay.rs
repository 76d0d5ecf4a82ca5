//! A stored game, played from its first hand.

use scorekeep_core::Error;
use scorekeep_mahjong::riichi::Told;
use scorekeep_mahjong::riichi::table::{Game, TableRules};
use serde::Deserialize;

use crate::house_rules;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StoredGame {
    /// Any of them may be empty. A game of three takes no notice of the last.
    names: [String; 4],
    rules: String,
    /// A rules file, which takes the place of the preset.
    pub house_rules: String,
    /// With the rulings among them.
    pub hands: Vec<String>,
}

impl StoredGame {
    pub fn rules(&self) -> Result<TableRules, Error> {
        match self.house_rules.trim() {
            "" => self.rules.parse(),
            _ => house_rules::read(&self.house_rules),
        }
    }
}

/// A game, and its twin whose players have the numbers that stored lines use.
pub struct Replay {
    pub game: Game,
    pub numbered: Game,
}

impl Replay {
    /// Before the first hand.
    pub fn new(stored: &StoredGame) -> Result<Self, Error> {
        let rules = stored.rules()?;
        let numbers = 1..=rules.players();
        let names = stored.names.iter().zip(numbers.clone());
        let names = names.map(|(name, number)| match name.trim() {
            "" => format!("Player {number}"),
            _ => name.clone(),
        });
        Ok(Self {
            game: Game::new(names, &rules)?,
            numbered: Game::new(numbers.map(|number| number.to_string()), &rules)?,
        })
    }

    /// Plays `lines` up to the first that is impossible, and returns why that is.
    pub fn play(&mut self, lines: &[String]) -> Result<(), Error> {
        for line in lines {
            self.game.take(self.read(line)?)?;
        }
        Ok(())
    }

    pub fn read(&self, line: &str) -> Result<Told, Error> {
        self.numbered.read_line(line)
    }

    /// `line` with the players' names, if it can be read.
    pub fn named(&self, line: &str) -> String {
        match self.read(line) {
            Ok(Told::Hand(outcome)) => self.game.line_of(&outcome),
            Ok(Told::Ruling(ruling)) => self.game.line_of_ruling(&ruling),
            Err(_) => line.into(),
        }
    }
}
