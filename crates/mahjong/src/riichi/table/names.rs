//! The names at a table, and which one a misspelling means.

use scorekeep_core::text::{Piece, counted};
use scorekeep_core::{Code, Error, Name};

use super::player::Player;
use super::table_rules::TableRules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Names(Vec<Name>);

/// Why some names can't sit down together, with the index of the one at fault.
pub(crate) type Unseated = (Error, Option<usize>);

impl Names {
    pub(crate) fn new(names: &[impl AsRef<str>], rules: &TableRules) -> Result<Self, Unseated> {
        if names.len() != usize::from(rules.players()) {
            return Err((wrong_count(names.len(), rules), None));
        }
        let names = Vec::from_iter(names.iter().map(|name| Name::new(name.as_ref())));
        for (at, name) in names.iter().enumerate() {
            let error = if name.is_empty() {
                Error::new(Code::Syntax, format!("player {} has no name", at + 1))
            } else if names[..at].contains(name) {
                let name = name.quoted();
                Error::new(Code::Illegal, format!("two players are called {name}"))
                    .with_help("names match in any case, so add an initial to one")
            } else {
                continue;
            };
            return Err((error, Some(at)));
        }
        Ok(Self(names))
    }

    pub(super) fn of(&self, player: Player) -> &str {
        self.0[player.index()].as_str()
    }

    /// The name for use in a message.
    pub(super) fn quoted(&self, player: Player) -> String {
        Piece::new(self.of(player)).quoted()
    }

    pub(super) fn players(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        Player::all(self.0.len() as u8)
    }

    pub(super) fn find(&self, name: &str) -> Result<Player, Error> {
        let wanted = Name::new(name);
        let mut players = self.players();
        let found = players.find(|player| self.0[player.index()] == wanted);
        found.ok_or_else(|| {
            let help = match nearest(name, self.0.iter().map(Name::as_str)) {
                Some(near) => format!("did you mean {}?", Piece::new(near).quoted()),
                None => {
                    let all = Vec::from_iter(self.players().map(|player| self.quoted(player)));
                    format!("the players are {}", all.join(", "))
                }
            };
            let message = format!("{} is not at this table", Piece::new(name).quoted());
            Error::new(Code::Syntax, message).with_help(help)
        })
    }
}

fn wrong_count(count: usize, rules: &TableRules) -> Error {
    let message = format!(
        "the game has {}, but the {} rules are for {}",
        counted(count as u64, "player"),
        rules.name(),
        rules.players()
    );
    Error::new(Code::Illegal, message).with_help(match count {
        3 => "name a fourth, or choose the rules tenhou-3p or majsoul-3p",
        4 => "leave one out, or choose rules for four, such as tenhou",
        _ => "name each player once, with the first dealer first",
    })
}

/// The choice that `word` is most likely a misspelling or the start of.
pub(crate) fn nearest<'a>(word: &str, choices: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    // The time to compare two words grows with the product of their lengths.
    const LONGEST: usize = 100;
    let key = |text: &str| Name::new(text).key().to_owned();
    let word = Some(key(word)).filter(|word| (1..=LONGEST).contains(&word.len()))?;
    let most_slips = word.chars().count().div_ceil(3);
    let slips = choices.map(|choice| match key(choice) {
        key if key.starts_with(&word) => (1, choice),
        key => (strsim::osa_distance(&word, &key), choice),
    });
    let (slips, choice) = slips.min_by_key(|&(slips, _)| slips)?;
    (slips <= most_slips).then_some(choice)
}
