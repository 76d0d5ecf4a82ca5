//! Whose team each bowler is on, and how they stand after the last week.

use std::cmp::Reverse;
use std::sync::Arc;

use super::attendance::Attendance;
use super::averages::Record;
use super::bests::Bests;
use super::line_ups::LineUps;
use super::{Average, Place, Rules, Score, Scorebook, ScorebookError};

/// A bowler's row in a roster.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bowler {
    /// The name.
    pub bowler: Arc<str>,
    /// The roster's team for them, or else the first that they bowled for.
    pub team: Option<Arc<str>>,
    /// Whether they are not on their team's roster or, where it has none, not among the bowlers
    /// who are most often in its line-up.
    pub is_substitute: bool,
    /// Whether the roster says that they have left the league by now.
    pub has_left: bool,
    /// Their list for prizes.
    pub group: Option<Arc<str>>,
    /// The entering average.
    pub entering: Option<u16>,
    /// Their own games, with any that were carried in.
    pub games: u64,
    /// The pins of those games.
    pub pins: u64,
    /// The pins ÷ the games, without the fraction.
    pub average: Option<u16>,
    /// The average that counts next week.
    pub next_average: Average,
    /// The handicap that it gives or, where handicaps are written, their last.
    pub next_handicap: i32,
    pub(super) bests: Bests,
}

impl Bowler {
    /// Their best game without handicap.
    pub fn high_game(&self) -> Option<i32> {
        self.bests.game[0].map(|best| best.pins)
    }

    /// Their best whole series without handicap.
    pub fn high_series(&self) -> Option<i32> {
        self.bests.series[0].map(|best| best.pins)
    }

    /// The average with its fraction, to put bowlers in order by. Any two that differ, differ here.
    pub fn exact_average(&self) -> Option<impl Ord + Copy + use<>> {
        (u128::from(self.pins) << u64::BITS).checked_div(self.games.into())
    }

    /// How far the average lies above the entering one, once that no longer stands.
    pub fn improvement(&self) -> Option<i32> {
        let is_settled = self.next_average.basis != super::Basis::Entering;
        is_settled.then_some(i32::from(self.average?) - i32::from(self.entering?))
    }
}

/// One week of a bowler's season.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Night<'a> {
    /// Its number.
    pub week: u16,
    /// The team that they bowled for.
    pub team: &'a str,
    /// Each has its pins, unless it is empty.
    pub scores: &'a [Score],
    /// The average that counted in that week.
    pub average: Average,
    /// The handicap that it gave.
    pub handicap: i32,
    /// The week after which it was bowled, if that was late or early.
    pub bowled: Option<u16>,
}

/// What a season has made of one bowler.
#[derive(Clone)]
pub(super) struct Career {
    pub record: Record,
    pub bests: Bests,
    pub group: Option<Arc<str>>,
    pub next_average: Average,
    pub last_written_handicap: i32,
}

#[derive(Clone, Copy, Default)]
struct Membership {
    team: Option<usize>,
    is_regular: bool,
    /// Whether the roster gives the team.
    is_listed: bool,
    /// In the own team's line-up.
    nights: usize,
    /// For any team.
    has_bowled: bool,
    has_left: bool,
}

/// Everyone in the roster or in a line-up, as they first appear, but for teams that join later.
pub(super) fn all(
    book: &Scorebook,
    line_ups: &LineUps,
    attendance: &Attendance,
    careers: &[Career],
    rules: &Rules,
) -> Result<Vec<Bowler>, ScorebookError> {
    let mut memberships: Vec<Option<Membership>> = vec![None; book.bowlers.len()];
    let mut order = Vec::new();
    let mut has_roster = vec![false; book.teams.len()];
    for (at, member) in book.members.iter().enumerate() {
        order.extend(
            memberships[member.bowler]
                .is_none()
                .then_some(member.bowler),
        );
        let membership = memberships[member.bowler].get_or_insert_default();
        membership.has_left |= member.left.is_some_and(|week| week <= line_ups.last_week());
        let Some(team) = member.team else { continue };
        if let Some(other) = membership.team.replace(team).filter(|&other| other != team) {
            let [team, other] = [team, other].map(|team| book.teams.quoted(team));
            let name = book.bowlers.quoted(member.bowler);
            let message = format!("the roster has {name} in both {other} and {team}");
            let help = "keep one row; two bowlers of one name need an initial or a number";
            return Err(Place::Member(at).fault(message, help));
        }
        (membership.is_listed, membership.is_regular) = (true, !member.is_substitute);
        has_roster[team] = true;
    }

    let mut unlisted = vec![Vec::new(); book.teams.len()];
    for entered in line_ups.entered() {
        for bowler in entered.rows.iter().filter_map(|&at| book.rows[at].bowler()) {
            order.extend(memberships[bowler].is_none().then_some(bowler));
            let membership = memberships[bowler].get_or_insert_default();
            membership.has_bowled = true;
            if *membership.team.get_or_insert(entered.team) == entered.team {
                membership.nights += 1;
                if membership.nights == 1 && !membership.is_listed && !has_roster[entered.team] {
                    unlisted[entered.team].push(bowler);
                }
            }
        }
    }
    let mut memberships = Vec::from_iter(memberships.into_iter().map(Option::unwrap_or_default));
    for mut bowlers in unlisted {
        bowlers.sort_by_key(|&bowler| Reverse(memberships[bowler].nights));
        for &bowler in bowlers.iter().take(line_ups.team_size) {
            memberships[bowler].is_regular = true;
        }
    }

    let is_to_come = |membership: Membership| {
        let joins_later = |team| attendance.joins_later(team);
        membership.is_regular && !membership.has_bowled && membership.team.is_some_and(joins_later)
    };
    order.retain(|&bowler| !is_to_come(memberships[bowler]));

    let row = |bowler: usize| {
        let (career, membership) = (&careers[bowler], memberships[bowler]);
        let (record, next_average) = (career.record, career.next_average);
        Bowler {
            bowler: book.bowlers.name(bowler).clone(),
            team: membership.team.map(|team| book.teams.name(team).clone()),
            is_substitute: !membership.is_regular,
            has_left: membership.has_left,
            group: career.group.clone(),
            entering: record.entering,
            games: record.games,
            pins: record.pins,
            average: record.mean(),
            next_average,
            next_handicap: match rules.has_written_handicap() {
                true => career.last_written_handicap,
                false => rules.handicap_of(next_average.value),
            },
            bests: career.bests,
        }
    };
    Ok(order.into_iter().map(row).collect())
}
