//! One team's side of a match: the bowlers' games, the team's sums, and the points under them.

use scorekeep_bowling::league::{Contest, LineUp, Match, Points, Rules, Score, Stake};

use super::or_vacancy;
use crate::document::{Cell, Column, Table, Text, Tone};

pub struct Recap<'a> {
    team: &'a LineUp,
    contests: Vec<Contest>,
    has_handicap: bool,
    has_bowler_handicap: bool,
    /// Whether each bowler also plays for points, against the one opposite.
    has_bowlers_points: bool,
}

impl<'a> Recap<'a> {
    pub fn of(played: &'a Match, side: usize, rules: &'a Rules) -> Self {
        let contests = Vec::from_iter(played.contests(side, rules));
        Self {
            team: &played.teams[side],
            has_handicap: rules.has_handicap(),
            has_bowler_handicap: rules.has_bowler_handicap(),
            has_bowlers_points: contests.iter().any(|each| each.stake.place.is_some()),
            contests,
        }
    }

    pub fn table(&self, name_width: usize) -> Table {
        let team = self.team;
        let pins = |stake| team.pins(stake);
        let starters = (0..team.starters.len()).filter(|&nth| team.starters[nth].has_a_place());
        let mut rows = Vec::from_iter(starters.map(|nth| self.bowler(nth)));
        if self.has_handicap {
            let faint = |stake, pins| Text::faint(self.unless_forfeited(stake, pins));
            let scratch = |stake| faint(stake, team.scratch(stake));
            let handicap = |stake| faint(stake, pins(stake) - team.scratch(stake));
            rows.push(self.sums(Text::faint("Scratch"), scratch, None));
            rows.push(self.sums(Text::faint("Handicap"), handicap, None));
        }
        let total = |stake| {
            let figure = self.unless_forfeited(stake, pins(stake));
            Text::new(self.tone(stake, Tone::Strong), figure)
        };
        rows.push(self.sums(Text::strong("Total"), total, None));

        let points = |stake| self.won(stake).map(Text::plain).unwrap_or_default();
        let mut table = Table::new(self.columns(name_width), rows);
        table.total = Some(self.sums(
            "Points".into(),
            points,
            Some(self.won_in_all(self.stakes())),
        ));
        table
    }

    fn columns(&self, name_width: usize) -> Vec<Column> {
        let name = Column::words(&self.team.team).at_least(name_width);
        let game = |game: usize| Column::figures(&game.to_string()).at_least(4);
        let games = (1..=self.team.games.len()).map(game);
        self.across(
            [name, Column::figures("Avg"), Column::figures("Hdcp")],
            games.chain([Column::figures("Total")]),
            Column::figures("Won").at_least(4),
        )
    }

    fn bowler(&self, nth: usize) -> Vec<Cell> {
        let starter = &self.team.starters[nth];
        let scores = starter.scores().iter();
        let pins = scores.clone().filter_map(|score| score.pins());
        let series: u32 = pins.map(u32::from).sum();
        let figures = scores.map(Score::to_string).chain([series.to_string()]);
        let stakes = || self.stakes().map(|stake| self.own_part(stake, nth));
        let figures = figures.zip(stakes()).map(|(figure, stake)| {
            let tone = stake.map_or(Tone::Plain, |stake| self.tone(stake, Tone::Plain));
            Text::new(tone, figure).into()
        });
        let name = or_vacancy(starter.bowler.as_deref()).into();
        let (average, handicap) = (Cell::of(starter.average.value), Cell::of(starter.handicap));
        let won = Cell::of(self.won_in_all(stakes().flatten()));
        self.across([name, average, handicap], figures, won)
    }

    /// A starter's part in one of the team's stakes. A place's series goes to whoever finished it.
    fn own_part(&self, mut stake: Stake, starter: usize) -> Option<Stake> {
        let game = stake.game.unwrap_or(self.team.games.len() - 1);
        stake.place = Some(self.team.place_of(starter, game)?);
        Some(stake)
    }

    fn sums(&self, name: Text, figure: impl Fn(Stake) -> Text, won: Option<Points>) -> Vec<Cell> {
        self.across(
            [name.into(), Cell::default(), Cell::default()],
            self.stakes().map(|stake| figure(stake).into()),
            Cell::maybe(won),
        )
    }

    /// Headings or cells in their order, without those that the rules have no use for.
    fn across<T>(
        &self,
        [name, average, handicap]: [T; 3],
        games_and_series: impl Iterator<Item = T>,
        won: T,
    ) -> Vec<T> {
        [name, average]
            .into_iter()
            .chain(self.has_bowler_handicap.then_some(handicap))
            .chain(games_and_series)
            .chain(self.has_bowlers_points.then_some(won))
            .collect()
    }

    /// The team's games, and then its series.
    fn stakes(&self) -> impl Iterator<Item = Stake> {
        let games = 0..self.team.games.len();
        games.map(Stake::game).chain([Stake::SERIES])
    }

    fn won(&self, stake: Stake) -> Option<Points> {
        let contest = self.contests.iter().find(|each| each.stake == stake)?;
        Some(contest.won)
    }

    fn won_in_all(&self, stakes: impl Iterator<Item = Stake>) -> Points {
        stakes.filter_map(|stake| self.won(stake)).sum()
    }

    /// A figure that won something stands out.
    fn tone(&self, stake: Stake, otherwise: Tone) -> Tone {
        match self.won(stake) > Some(Points::ZERO) {
            true => Tone::Good,
            false => otherwise,
        }
    }

    fn unless_forfeited(&self, stake: Stake, pins: i64) -> String {
        match stake
            .game
            .is_some_and(|game| self.team.games[game].is_forfeit)
        {
            true => "F".into(),
            false => pins.to_string(),
        }
    }
}
