//! The week to come, after a season so far or from a roster alone.

use foldhash::HashMap;

use super::attendance::Attendance;
use super::averages::{Averages, Record};
use super::labels::Classes;
use super::line_ups::LineUps;
use super::moments::Moments;
use super::pairings::Pairer;
use super::shape::USUAL_GAMES;
use super::standings::Standings;
use super::{Bowler, NextWeek, Place, Rules, Scorebook, ScorebookError, Season, bowlers, scoring};

/// The week to come, as its recap forms need it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Upcoming {
    /// The rules that it goes by.
    pub rules: Rules,
    /// Who meets whom.
    pub week: NextWeek,
    /// Those who have not left. Each team's come in the order of its last night, and then its others.
    pub bowlers: Vec<Bowler>,
    /// How many bowl in each game.
    pub places: usize,
    /// The games in a series.
    pub games: usize,
}

impl Season {
    /// The week after its last.
    pub fn upcoming(&self) -> Upcoming {
        let mut last_nights = HashMap::default();
        for played in self.weeks.iter().flat_map(|week| &week.matches) {
            last_nights.extend(played.teams.iter().map(|team| (&team.team, team)));
        }
        let last_place = |bowler: &Bowler| {
            let mut starters = last_nights.get(bowler.team.as_ref()?)?.starters.iter();
            starters.position(|starter| starter.bowler.as_ref() == Some(&bowler.bowler))
        };
        let mut bowlers = staying(self.bowlers.clone());
        bowlers.sort_by_cached_key(|bowler| last_place(bowler).unwrap_or(usize::MAX));
        let any = &self.last_week().matches[0].teams[0];
        Upcoming {
            rules: self.rules.clone(),
            week: self.next_week.clone(),
            bowlers,
            places: any.places,
            games: any.games.len(),
        }
    }
}

fn staying(mut bowlers: Vec<Bowler>) -> Vec<Bowler> {
    bowlers.retain(|bowler| !bowler.has_left);
    bowlers
}

impl Scorebook {
    /// The first week, as the roster has it. None once the book has a score.
    pub fn opening(&self, rules: &Rules) -> Result<Option<Upcoming>, ScorebookError> {
        if self.first_week().is_some() {
            return Ok(None);
        }
        let line_ups = LineUps {
            weeks: Vec::new(),
            games: rules.games.map_or(USUAL_GAMES, |games| games.get().into()),
            team_size: rules
                .team_size
                .map_or(self.largest_roster(), |size| size.get().into()),
            moments: Moments::default(),
        };
        let attendance = Attendance::of(self, &line_ups, rules);
        if attendance.teams.is_empty() {
            let help = "the first week needs a roster with a Team column";
            return Err(Place::Whole.fault("there are no scores and no teams".into(), help));
        }
        let notes = &mut Vec::new();
        let records = Record::all(self, &line_ups, rules, notes)?;
        let averages = Averages::of(self, &line_ups, &records, rules);
        let classes = Classes::of(self, &line_ups, notes);
        let careers = scoring::careers(&records, &averages, &classes);
        let standings = Standings::new(
            self,
            rules,
            &attendance.teams,
            &classes.divisions,
            Vec::new(),
        );
        Ok(Some(Upcoming {
            rules: rules.clone(),
            week: NextWeek::of(
                1,
                &mut Pairer::new(self, rules, &attendance),
                &standings,
                &line_ups.moments,
            ),
            bowlers: staying(bowlers::all(self, &line_ups, &attendance, &careers, rules)?),
            places: line_ups.team_size,
            games: line_ups.games,
        }))
    }

    fn largest_roster(&self) -> usize {
        let mut sizes = vec![0; self.teams.len()];
        let regulars = self.members.iter().filter(|member| !member.is_substitute);
        regulars
            .filter_map(|member| member.team)
            .for_each(|team| sizes[team] += 1);
        sizes.into_iter().max().unwrap_or(0)
    }
}
