//! From the rows of a league's rosters to its scorebook's members.

use scorekeep_bowling::league::{Member, Number, Scorebook};
use scorekeep_core::text::{Piece, counted};

use super::lines::{Lines, Listed};
use super::nights::TeamWeek;
use super::{AVERAGE_ON_FORMS, Located, Notes};
use crate::columns::words;

/// With fewer bowlers, carried games could equal the files' by chance.
const FEWEST_IN_A_SUMMARY: usize = 4;

/// For each team, whether it is only the roster's list of substitutes. `Spares` may well be a team.
pub fn lists_of_substitutes(lines: &Lines) -> Vec<bool> {
    let mut lists = Vec::from_iter(
        lines
            .teams
            .names()
            .iter()
            .map(|name| words::names_substitutes(name)),
    );
    for team in lines.lines.iter().filter_map(|line| line.night.team) {
        lists[team.index()] = false;
    }
    lists
}

/// For each bowler, the first team that a roster gives them.
pub fn own_teams(lines: &Lines, lists_substitutes: &[bool]) -> Vec<Option<Number>> {
    let listed = lines.roster.iter().filter_map(|listed| {
        let team = listed.team.filter(|team| !lists_substitutes[team.index()]);
        Some((listed.bowler, team?))
    });
    let mut own_teams = vec![None; lines.bowlers.names().len()];
    for (bowler, team) in listed.chain(lines.assumed_teams.iter().copied()) {
        own_teams[bowler.index()].get_or_insert(team);
    }
    own_teams
}

pub fn enrol(lines: &Lines, lists_substitutes: &[bool], book: &mut Scorebook, notes: &mut Notes) {
    let carried = with_carried_games(lines);
    let is_summary = carried.len() >= FEWEST_IN_A_SUMMARY && sums_up_the_files(&carried, lines);
    if let Some(first) = carried.first() {
        let note = match is_summary {
            true => {
                "the roster's games and pins only sum up these files, so none are carried in".into()
            }
            false => format!(
                "games and pins are carried in for {}, on top of those in these files",
                counted(carried.len() as u64, "bowler")
            ),
        };
        notes.push(lines.locate(note, first.at));
    }
    for listed in &lines.roster {
        let mut member = Member::new(listed.bowler.name(&lines.bowlers));
        if let Some(team) = listed.team {
            member.team = Some(team.name(&lines.teams));
            member.is_substitute = lists_substitutes[team.index()];
        }
        member.entering = listed.entering;
        member.division = listed.division.map(|division| division.name(&lines.labels));
        member.group = listed.group.map(|group| group.name(&lines.labels));
        member.left = listed.left;
        if !is_summary {
            (member.games, member.pins) = (listed.games, listed.pins);
        }
        book.enrol(member);
    }
}

/// Each bowler's first row that has games.
fn with_carried_games(lines: &Lines) -> Vec<&Listed> {
    let mut is_seen = vec![false; lines.bowlers.names().len()];
    let mut carried = Vec::from_iter(lines.roster.iter().filter(|listed| listed.games > 0));
    carried.retain(|listed| !std::mem::replace(&mut is_seen[listed.bowler.index()], true));
    carried
}

/// Whether each of these bowlers has just their `carried` games and pins in the scores.
fn sums_up_the_files(carried: &[&Listed], lines: &Lines) -> bool {
    let mut sums = vec![(0u64, 0u64); lines.bowlers.names().len()];
    for line in &lines.lines {
        let Some(bowler) = line.bowler else { continue };
        let (games, pins) = &mut sums[bowler.index()];
        let scores = &lines.scores[line.scores.clone()];
        for game in scores.iter().filter_map(|score| score.bowled()) {
            *games += 1;
            *pins += u64::from(game);
        }
    }
    let mut carried = carried.iter();
    carried.all(|listed| sums[listed.bowler.index()] == (listed.games.into(), listed.pins.into()))
}

/// A note on the first newcomer whose average is typed where a recap form's file only shows one.
pub fn note_on_average_without_a_past(
    lines: &Lines,
    nights: &[TeamWeek],
) -> Option<Located<String>> {
    lines.lines_with_averages.first()?;
    // An entering average or games carried in stand before any week.
    let mut first_weeks = vec![u16::MAX; lines.bowlers.names().len()];
    for listed in lines
        .roster
        .iter()
        .filter(|listed| listed.entering.is_some() || listed.games > 0)
    {
        first_weeks[listed.bowler.index()] = 0;
    }
    for (line, night) in lines.lines.iter().zip(nights) {
        let Some(bowler) = line.bowler else { continue };
        let week = if line.entering.is_some() {
            0
        } else {
            night.week
        };
        first_weeks[bowler.index()] = first_weeks[bowler.index()].min(week);
    }
    let newcomer = |&at: &usize| {
        let bowler = lines.lines[at].bowler?;
        (first_weeks[bowler.index()] == nights[at].week).then_some((bowler, lines.lines[at].at))
    };
    let (bowler, at) = lines.lines_with_averages.iter().find_map(newcomer)?;
    let note = format!(
        "the average of {} under {AVERAGE_ON_FORMS} is not used; write a newcomer's under Entering",
        Piece::new(bowler.name(&lines.bowlers)).quoted()
    );
    Some(lines.locate(note, at))
}
