//! Which of a bowler's games were bowled at one visit.

use std::collections::BTreeMap;

use scorekeep_core::Name;

use super::export::ExportedGame;

/// A game that starts within so long of its bowler's last belongs to the same series.
const LONGEST_GAP_MS: f64 = 3.0 * 60.0 * 60.0 * 1000.0;

/// Where a game stands among its bowler's.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// That of the series' first game, even after midnight.
    pub date: &'a str,
    /// Among the bowler's series of that date, from 1.
    pub series: usize,
    /// In the series, from 1.
    pub game: usize,
}

/// The place of each of `games`, which are in the order of their starts.
pub fn places(games: &[ExportedGame]) -> Vec<Place<'_>> {
    let mut latest = BTreeMap::<String, (f64, Place)>::new();
    let mut places = Vec::new();
    for ExportedGame {
        name,
        date,
        started,
        ..
    } in games
    {
        let bowler = Name::new(name).key().to_owned();
        let first_of = |series| Place {
            date,
            series,
            game: 1,
        };
        let place = match latest.get(&bowler) {
            Some(&(start, last)) if started - start <= LONGEST_GAP_MS => Place {
                game: last.game + 1,
                ..last
            },
            Some((_, last)) if last.date == date => first_of(last.series + 1),
            _ => first_of(1),
        };
        latest.insert(bowler, (*started, place));
        places.push(place);
    }
    places
}
