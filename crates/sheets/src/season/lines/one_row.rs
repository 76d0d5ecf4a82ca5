//! From one row to its line, with what it takes from the row above.

use scorekeep_bowling::league::Number;
use scorekeep_core::Code;

use super::{Line, Lines, Listed, Night};
use crate::cells::{CellError, Row};
use crate::columns::Layout;
use crate::columns::words::{self, Role};
use crate::games::written;
use crate::names::unguarded;
use crate::season::extras::{self, Extras};
use crate::season::fields::{Holds, lacks, lane};
use crate::{Entry, Fault, Kind};

impl Lines {
    /// A row without games or a forfeit, or of a team called Bye, is in no line-up.
    pub(super) fn line(
        &mut self,
        entry: &Entry,
        layout: &Layout,
        holds: Holds,
    ) -> Result<Option<Line>, Fault> {
        let (row, at) = (entry.cells, self.at(entry.row));
        let is_empty = |&column: &usize| row.cell(column).is_empty();
        let has_games = entry.kind != Kind::NotBowled || !layout.game_columns.iter().all(is_empty);
        let is_in_line_up =
            has_games || extras::forfeit(row, layout).map_err(|error| row.locate(error))?;
        let table = layout.game_columns[0];
        let above = self.above.iter().position(|&(known, _)| known == table);
        let above = above.map(|at| self.above.swap_remove(at).1);
        let (night, assumed) = match self.night(entry, layout, above) {
            Ok(found) => found,
            Err(error) if is_in_line_up => return Err(row.locate(error)),
            // It is a remark, such as `Playoffs` among the weeks.
            Err(_) => return Ok(None),
        };
        self.above.push((table, night));

        let known = self.bowlers_by_id.entry(entry.label.id);
        let bowler = *known.or_insert_with(|| Number::of(entry.bowler, &mut self.bowlers));
        let is_vacancy = entry.bowler.is_empty() || entry.role == Role::Vacancy;
        let bowler = (!is_vacancy).then_some(bowler);
        let entering =
            written::entering(row, layout.entering).map_err(|error| row.locate(error))?;
        if !is_in_line_up {
            self.keep_gameless(row, layout, night.team, bowler, entering);
            return Ok(None);
        }
        if entry.bowler.is_empty() && has_games && !matches!(entry.kind, Kind::Vacant | Kind::Baker)
        {
            return Err(Fault::in_row(at.row, lacks("a bowler", "bowler")));
        }
        if is_vacancy
            && night
                .team
                .is_some_and(|team| words::is_bye(team.name(&self.teams)))
        {
            return Ok(None);
        }
        for (what, column) in ["week", "team"].into_iter().zip(assumed) {
            column.map_or(Ok(()), |column| self.assume(what, row, column))?;
        }
        Ok(Some(Line {
            at,
            night,
            bowler,
            entering,
            extras: Extras::in_row(row, layout, &mut self.labels)
                .map_err(|error| row.locate(error))?,
            holds,
            scores: self.scores.len()..self.scores.len(),
        }))
    }

    /// A row without games may still give an entering average, a division or a group.
    fn keep_gameless(
        &mut self,
        row: Row,
        layout: &Layout,
        team: Option<Number>,
        bowler: Option<Number>,
        entering: Option<u16>,
    ) {
        let [division, group] = [layout.league.division, layout.league.group]
            .map(|column| extras::label(row.cell_in(column), &mut self.labels));
        self.divisions.extend(team.zip(division));
        if let Some(bowler) = bowler.filter(|_| entering.is_some() || group.is_some()) {
            let at = self.at(row.number);
            self.roster.push(Listed {
                at,
                bowler,
                team: None,
                entering,
                games: 0,
                pins: 0,
                division: None,
                group,
                left: None,
            });
        }
    }

    /// Also the columns of the week and of the team, where those come from the row `above`.
    fn night(
        &mut self,
        entry: &Entry,
        layout: &Layout,
        above: Option<Night>,
    ) -> Result<(Night, [Option<usize>; 2]), CellError> {
        let (row, at) = (entry.cells, self.at(entry.row));
        let week_column = layout.week.or(layout.date);
        let source = &self.sources[at.source];
        let (when, assumed_week) = match (self.calendar.of(entry, layout, source, at)?, above) {
            (Some(when), _) => (when, None),
            (None, Some(above)) if week_column.is_some() => (above.when, week_column),
            (None, _) => (self.calendar.of_source(source, at), None),
        };
        let mut team =
            |cell: &str| (!cell.is_empty()).then(|| Number::of(unguarded(cell), &mut self.teams));
        let mut night = Night {
            when,
            team: team(entry.team),
            lane: lane(entry.lane, layout.lane)?,
            opponent: team(row.cell_in(layout.opponent)),
        };
        let Some(above) = above.filter(|above| above.when == when && above.team.is_some()) else {
            return Ok((night, [assumed_week, None]));
        };
        let assumed_team = layout.team.filter(|_| night.team.is_none());
        night.team = night.team.or(above.team);
        if night.team == above.team {
            night.lane = night.lane.or(above.lane);
            night.opponent = night.opponent.or(above.opponent);
        }
        Ok((night, [assumed_week, assumed_team]))
    }

    fn assume(&mut self, what: &'static str, row: Row, column: usize) -> Result<(), Fault> {
        if self.is_strict {
            let (message, help) = (
                format!("the row has no {what}"),
                format!("write the {what} in each row"),
            );
            return Err(row.locate(CellError::new(column, Code::Syntax, message, &help)));
        }
        if !self.assumed.contains(&what) {
            let note =
                format!("this row and any other without a {what} take the {what} of the row above");
            self.note_once(what, note, row);
        }
        Ok(())
    }

    pub(super) fn note_once(&mut self, about: &'static str, note: String, row: Row) {
        if !self.assumed.contains(&about) {
            self.assumed.push(about);
            let at = self.at(row.number);
            self.notes.push(self.locate(note, at));
        }
    }
}
