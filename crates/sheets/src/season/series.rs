//! From a league's rows to its scorebook, in which each bowler's night is one series.

use foldhash::HashMap;
use scorekeep_bowling::league::{Number, Place, Score, Scorebook, Series};
use scorekeep_core::Error;

use super::extras::Extras;
use super::fields::Holds;
use super::lines::Lines;
use super::nights::{self, TeamWeek};
use super::single_games::{SingleGames, most_games};
use super::{At, Located, Notes, Origin, roster};
use crate::columns::words;

#[derive(Default)]
pub struct Gathered {
    pub book: Scorebook,
    pub notes: Notes,
    /// For each series, where its part of `lines` starts.
    starts: Vec<usize>,
    /// A series has one, or else one for each game.
    lines: Vec<usize>,
}

impl Gathered {
    pub fn origin(&self, place: Place, lines: &Lines) -> Option<Origin> {
        Some(lines.origin(self.row_of(place, lines)?))
    }

    fn row_of(&self, place: Place, lines: &Lines) -> Option<At> {
        match place {
            Place::Member(member) => Some(lines.roster[member].at),
            Place::Series(series, game) => {
                let end = self
                    .starts
                    .get(series + 1)
                    .map_or(self.lines.len(), |&next| next);
                let own = &self.lines[self.starts[series]..end];
                Some(lines.lines[*own.get(game).or(own.last())?].at)
            }
            _ => None,
        }
    }
}

pub fn gather(lines: &Lines) -> Result<Gathered, Located<Error>> {
    let mut gatherer = Gatherer::new(lines);
    let Gathered { book, notes, .. } = &mut gatherer.gathered;
    let lists_substitutes = roster::lists_of_substitutes(lines);
    roster::enrol(lines, &lists_substitutes, book, notes);
    let nights = nights::of_lines(lines, &lists_substitutes, notes)?;

    notes.extend(roster::note_on_average_without_a_past(lines, &nights));

    let key = |at: usize| (nights[at].week, nights[at].team);
    let mut games_by_night = HashMap::<_, Vec<usize>>::default();
    for (at, line) in lines.lines.iter().enumerate() {
        if line.holds != Holds::Series {
            games_by_night.entry(key(at)).or_default().push(at);
        }
    }
    let own_lines = games_by_night.values();
    let longest = own_lines.filter_map(|own| most_games(lines, own)).max();
    for (at, line) in lines.lines.iter().enumerate() {
        if line.holds == Holds::Series {
            gatherer.add(&[at], &lines.scores[line.scores.clone()], nights[at]);
        } else if let Some(own) = games_by_night.remove(&key(at)) {
            let notes = &mut gatherer.gathered.notes;
            for series in SingleGames::in_line_up(lines, &own, longest.unwrap_or(1), notes)? {
                gatherer.add(&series.lines, &series.scores, nights[at]);
            }
        }
    }
    Ok(gatherer.gathered)
}

struct Gatherer<'a> {
    lines: &'a Lines,
    gathered: Gathered,
    /// For each team, whether its name stands for no opponent.
    is_bye: Vec<bool>,
    /// For each team, the division that a row without a series gives it.
    divisions: Vec<Option<Number>>,
    /// For each bowler, their number in the book.
    known: Vec<Option<Number>>,
}

impl<'a> Gatherer<'a> {
    fn new(lines: &'a Lines) -> Self {
        let teams = lines.teams.names();
        let mut divisions = vec![None; teams.len()];
        for &(team, division) in &lines.divisions {
            divisions[team.index()].get_or_insert(division);
        }
        let mut gathered = Gathered {
            notes: lines.notes.clone(),
            ..Gathered::default()
        };
        gathered.book.reserve(lines.lines.len(), lines.scores.len());
        Self {
            lines,
            gathered,
            is_bye: teams.iter().map(|name| words::is_bye(name)).collect(),
            divisions,
            known: vec![None; lines.bowlers.names().len()],
        }
    }

    /// Adds the series that these of the lines make.
    #[inline]
    fn add(&mut self, own: &[usize], scores: &[Score], night: TeamWeek) {
        let lines = self.lines;
        let rows = || own.iter().map(|&at| &lines.lines[at]);
        let mut filled = scores
            .iter()
            .filter(|&&score| score != Score::Empty)
            .peekable();
        let is_vacancy =
            filled.peek().is_some() && filled.all(|score| matches!(score, Score::Vacant(_)));
        let bowler = lines.lines[own[0]].bowler.filter(|_| !is_vacancy);
        let name = bowler.map_or("", |bowler| bowler.name(&lines.bowlers));
        let mut series = Series::new(night.week, night.team.name(&lines.teams), name, scores);
        series.lane = rows().find_map(|line| line.night.lane);
        series.entering = rows().find_map(|line| line.entering);
        let opponent = rows().find_map(|line| line.night.opponent);
        series.opponent = opponent.map(|team| match self.is_bye[team.index()] {
            true => "",
            false => team.name(&lines.teams),
        });
        let extras = rows()
            .map(|line| line.extras)
            .reduce(Extras::or)
            .unwrap_or_default();
        (series.handicap, series.forfeit) = (extras.handicap, extras.forfeit);
        let (bowled, turn) = night.bowled.unzip();
        (series.bowled, series.turn) = (extras.bowled.or(bowled), turn.unwrap_or(0));
        let division = extras.division.or(self.divisions[night.team.index()]);
        series.division = division.map(|division| division.name(&lines.labels));
        series.group = extras.group.map(|group| group.name(&lines.labels));
        match bowler {
            Some(bowler) => self
                .gathered
                .book
                .add_known(series, &mut self.known[bowler.index()]),
            None => self.gathered.book.add(series),
        }
        self.gathered.starts.push(self.gathered.lines.len());
        self.gathered.lines.extend(own);
    }
}
