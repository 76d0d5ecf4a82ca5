//! Where dates are weeks: which dates are only part of another's week.

use std::cmp::Reverse;

use scorekeep_bowling::league::Number;

const DAYS_IN_A_WEEK: u32 = 7;

/// What one date comes to.
#[derive(Clone, Copy)]
pub struct Joined {
    pub week: u16,
    /// The week after which it was bowled, unless it is a week of its own.
    pub bowled: Option<u16>,
    /// Whether it is a week of its own, though few bowled, and not on the fullest date's weekday.
    pub is_doubtful: bool,
}

/// Taken from the fullest down, each date joins the nearest week in which none of its teams has
/// bowled. The `days` rise, and each has its `teams`, once each, of `all_teams` in the league.
pub fn join(days: &[u32], teams: &[Vec<Number>], all_teams: usize) -> Vec<Joined> {
    let mut fullest_first = Vec::from_iter(0..days.len());
    fullest_first.sort_by_key(|&date| Reverse(teams[date].len()));
    let fullest = fullest_first.first().copied().unwrap_or(0);
    let is_odd = |date: usize| {
        let is_off_the_night = !days[date]
            .abs_diff(days[fullest])
            .is_multiple_of(DAYS_IN_A_WEEK);
        is_off_the_night && 2 * teams[date].len() <= teams[fullest].len()
    };
    // A week is known here by the date that made it.
    let (mut weeks, mut week_of) = (Vec::new(), vec![0; days.len()]);
    let mut weeks_of_teams = vec![Vec::new(); all_teams];
    for date in fullest_first {
        let taken = teams[date].iter().map(|team| &weeks_of_teams[team.index()]);
        week_of[date] = nearest_free(date, days, &weeks, taken).unwrap_or_else(|| {
            weeks.push(date);
            date
        });
        for team in &teams[date] {
            weeks_of_teams[team.index()].push(week_of[date]);
        }
    }
    weeks.sort_unstable();
    let weeks_by = |date: usize| weeks.partition_point(|&week| week <= date) as u16;
    let joined = |(date, &week): (usize, &usize)| Joined {
        week: weeks_by(week),
        bowled: (week != date).then(|| weeks_by(date)),
        is_doubtful: week == date && is_odd(date),
    };
    week_of.iter().enumerate().map(joined).collect()
}

/// Of two as near, the earlier.
fn nearest_free<'a>(
    date: usize,
    days: &[u32],
    weeks: &[usize],
    taken: impl Iterator<Item = &'a Vec<usize>> + Clone,
) -> Option<usize> {
    // Most teams have bowled in every week.
    if taken.clone().any(|own| own.len() == weeks.len()) {
        return None;
    }
    let mut is_free = vec![true; days.len()];
    taken.flatten().for_each(|&week| is_free[week] = false);
    let free = weeks.iter().copied().filter(|&week| is_free[week]);
    free.min_by_key(|&week| (days[week].abs_diff(days[date]), week))
}
