use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error};

use super::deal::Deal;
use super::legality::{Part, Referee, Refusal};
use super::names::{Names, Unseated};
use super::outcome::{Ending, Outcome};
use super::played::{End, Played};
use super::player::{Player, STICK, Scores};
use super::ruling::{Ruled, Ruling};
use super::settle::settle;
use super::standings::{Reckoning, Standing};
use super::table_rules::TableRules;
use crate::riichi::rules::legality::illegal;

/// A game from its first deal. It takes one hand at a time, and refuses what its rules don't allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    names: Names,
    rules: TableRules,
    hands: Vec<Played>,
    chombos: [i64; 4],
    rulings: Vec<Made>,
}

/// A ruling that a game has accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Made {
    ruling: Ruling,
    hands_before: usize,
    /// What it comes to with those before it.
    ruled: Ruled,
}

/// One of the things that a game has accepted, each of which is a line of its sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    /// A hand.
    Hand(&'a Played),
    /// Anything else.
    Ruling(&'a Ruling),
}

impl Game {
    /// Seats the players in their order of play, with the first dealer first.
    pub fn new(
        names: impl IntoIterator<Item = impl AsRef<str>>,
        rules: &TableRules,
    ) -> Result<Self, Error> {
        Self::seat(&Vec::from_iter(names), rules).map_err(|(error, _)| error)
    }

    pub(crate) fn seat(names: &[impl AsRef<str>], rules: &TableRules) -> Result<Self, Unseated> {
        if let Some(field) = rules.unsound_field() {
            let message = format!("no game can be played with this `{field}`");
            return Err((Error::new(Code::Illegal, message), None));
        }
        Ok(Self {
            names: Names::new(names, rules)?,
            rules: *rules,
            hands: Vec::new(),
            chombos: [0; 4],
            rulings: Vec::new(),
        })
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &TableRules {
        &self.rules
    }

    /// The players, in the order of their first seats.
    pub fn players(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        self.names.players()
    }

    /// The player with this name, in any case. An error's help has the nearest name.
    pub fn player(&self, name: &str) -> Result<Player, Error> {
        self.names.find(name)
    }

    /// `player`'s name. It panics for the fourth player of another game, if this one has three.
    pub fn name(&self, player: Player) -> &str {
        self.names.of(player)
    }

    /// The hands so far.
    pub fn hands(&self) -> &[Played] {
        &self.hands
    }

    /// The hands and the rulings, in the order in which they came.
    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        let mut hands = self.hands.iter().enumerate().peekable();
        let mut rulings = self.rulings.iter().peekable();
        std::iter::from_fn(move || {
            let played = hands.peek().map_or(self.hands.len(), |&(before, _)| before);
            match rulings.next_if(|made| made.hands_before == played) {
                Some(made) => Some(Step::Ruling(&made.ruling)),
                None => hands.next().map(|(_, hand)| Step::Hand(hand)),
            }
        })
    }

    /// The last of those, which [`undo`](Self::undo) would take back.
    pub fn last_step(&self) -> Option<Step<'_>> {
        match self.rulings.last() {
            Some(made) if made.hands_before == self.hands.len() => Some(Step::Ruling(&made.ruling)),
            _ => self.hands.last().map(Step::Hand),
        }
    }

    /// `player`'s points after the hands so far. The last sticks are in the [standings](Self::standings).
    pub fn score(&self, player: Player) -> i64 {
        self.scores()[player.index()]
    }

    /// `player`'s points before the first of those hands.
    pub fn first_score(&self, player: Player) -> i64 {
        self.opening().1[player.index()]
    }

    /// The hand to be played, unless the game is over.
    pub fn next_deal(&self) -> Option<Deal> {
        match self.hands.last() {
            _ if self.ruled().end.is_some() => None,
            Some(last) => last.next_deal().copied(),
            None => Some(self.opening().0),
        }
    }

    /// Whether the hand to be played is the last of the last round, or in the extra round.
    pub fn is_in_last_hand(&self) -> bool {
        self.next_deal()
            .is_some_and(|deal| deal.reaches_end_of(self.rules.rounds))
    }

    /// Why the game is over, if it is.
    pub fn end(&self) -> Option<End> {
        self.ruled().end.or_else(|| self.hands.last()?.end)
    }

    /// The sticks that are on the table.
    pub fn sticks(&self) -> u64 {
        match self.ruled().final_scores {
            Some(scores) => ((self.rules.total() - scores.iter().sum::<i64>()) / STICK) as u64,
            None => {
                self.hands
                    .last()
                    .map_or(self.opening().0, |last| last.next)
                    .sticks
            }
        }
    }

    /// Plays the next hand. After an error the game is as it was.
    pub fn play(&mut self, outcome: Outcome) -> Result<&Played, Error> {
        self.play_or_blame(outcome).map_err(|(error, _)| error)
    }

    /// What would come of playing this as the next hand.
    pub fn preview(&self, outcome: Outcome) -> Result<Played, Error> {
        self.settled(outcome).map_err(|(error, _)| error)
    }

    /// Ends the game, gives a penalty or takes the final scores. After an error the game is as it was.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::table::{End, Game, Ruling, TableRules};
    ///
    /// let mut game = Game::new(["Ana", "Ben", "Cy", "Dee"], &TableRules::EMA_2025)?;
    /// game.rule(Ruling::End)?;
    /// game.rule(Ruling::Penalty(game.player("Ana")?, 8000))?;
    /// assert_eq!((game.end(), game.standings()[0].result()), (Some(End::Time), -8.0));
    /// # Ok::<(), scorekeep_mahjong::Error>(())
    /// ```
    pub fn rule(&mut self, ruling: Ruling) -> Result<(), Error> {
        if let Ruling::Penalty(player, _) = ruling {
            let seated = self.referee(&self.scores()).check_seated(player);
            seated.map_err(|(error, _)| error)?;
        }
        let hands_before = self.hands.len();
        let ruled = (self.ruled()).and(&ruling, hands_before, self.end(), &self.rules)?;
        self.rulings.push(Made {
            ruling,
            hands_before,
            ruled,
        });
        Ok(())
    }

    /// Takes back the last hand or ruling, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        match self.last_step() {
            None => return false,
            Some(Step::Ruling(_)) => drop(self.rulings.pop()),
            Some(Step::Hand(last)) => {
                if let Ending::Chombo(player) = last.outcome.ending {
                    self.chombos[player.index()] -= 1;
                }
                self.hands.pop();
            }
        }
        true
    }

    /// Each player's place and result, in the order of their first seats. Until the game is over
    /// they are as they stand, without the sticks on the table.
    pub fn standings(&self) -> Vec<Standing> {
        self.standings_after_riichi(&[])
    }

    /// The same, once these players have paid their sticks in the next hand.
    pub fn standings_after_riichi(&self, riichi: &[Player]) -> Vec<Standing> {
        let mut reckoning = Reckoning {
            scores: self.scores_after_riichi(riichi),
            last_sticks: self.end().map_or(0, |_| self.sticks()),
            chombos: self.chombos,
            penalties: self.ruled().penalties,
            has_won: [false; 4],
        };
        // Anyone may have won before the game was taken up.
        let has_yakitori = self.rules.yakitori > 0 && self.ruled().opening.is_none();
        for player in self.players().filter(|_| has_yakitori) {
            let is_won = |hand: &Played| hand.outcome.ending.is_won_by(player);
            reckoning.has_won[player.index()] = self.hands.iter().any(is_won);
        }
        reckoning.standings(&self.rules).to_vec()
    }

    /// Whether these players may declare riichi in the next hand.
    pub fn check_riichi(&self, riichi: &[Player]) -> Result<(), Error> {
        self.deal_or_refusal()?;
        let checked = self.referee(&self.scores()).check_riichi(riichi);
        checked.map_err(|(error, _)| error)
    }

    pub(crate) fn play_or_blame(&mut self, outcome: Outcome) -> Result<&Played, Refusal> {
        let played = self.settled(outcome)?;
        if let Ending::Chombo(player) = played.outcome.ending {
            self.chombos[player.index()] += 1;
        }
        Ok(self.hands.push_mut(played))
    }

    fn settled(&self, outcome: Outcome) -> Result<Played, Refusal> {
        let deal = self.deal_or_refusal();
        let deal = deal.map_err(|error| (error, Part::Whole))?;
        let scores = self.scores();
        self.referee(&scores).check(&outcome)?;
        settle(outcome, deal, scores, &self.rules)
    }

    fn referee<'a>(&'a self, scores: &'a Scores) -> Referee<'a> {
        Referee {
            names: &self.names,
            rules: &self.rules,
            scores,
        }
    }

    pub(super) fn scores_after_riichi(&self, riichi: &[Player]) -> Scores {
        let mut scores = self.scores();
        for player in riichi {
            scores[player.index()] -= STICK;
        }
        scores
    }

    fn scores(&self) -> Scores {
        let after_hands = self.hands.last().map(|last| last.scores);
        after_hands
            .or(self.ruled().final_scores)
            .unwrap_or_else(|| self.opening().1)
    }

    fn opening(&self) -> (Deal, Scores) {
        let usual = (
            Deal::first(self.rules.players()),
            [self.rules.start.into(); 4],
        );
        self.ruled().opening.unwrap_or(usual)
    }

    fn ruled(&self) -> Ruled {
        let last = self.rulings.last();
        last.map_or_else(Ruled::default, |made| made.ruled)
    }

    pub(crate) fn deal_or_refusal(&self) -> Result<Deal, Error> {
        self.next_deal().ok_or_else(|| {
            let hands = counted(self.hands.len() as u64, "hand");
            let why = self.end().map(|end| end.reason(&self.rules));
            illegal(
                format!(
                    "the game is over after {hands}: {}",
                    why.unwrap_or_default()
                ),
                "check the hands before this one and the rules, or start another game",
            )
        })
    }
}
