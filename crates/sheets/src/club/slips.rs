//! Games that count as they are written, but rest on an assumption or look like slips.

use foldhash::HashSet;
use scorekeep_core::{Code, Error};
use scorekeep_mahjong::riichi::table::{Ruling, Standing, TableRules, Ties};

use super::figures::Scores;
use super::intake::{Intake, MOST_REMEMBERED, WrittenGame};
use crate::finding::{Flow, Listener};
use crate::hash::hash;

/// A file that is a copy of another needs no note for each of its games.
const MOST_COPIES_NOTED: usize = 12;

/// What each game is compared with.
#[derive(Default)]
pub struct EarlierGames {
    /// Those of the first game.
    first_rules: Option<TableRules>,
    /// A hash of each game.
    prints: HashSet<u64>,
    copies: usize,
}

impl Intake {
    /// Tells of what was assumed to count a game that starts in this `row`.
    pub(super) fn tell_doubts(
        &mut self,
        game: &WrittenGame,
        scores: &Scores,
        row: u64,
        listener: &mut Listener,
    ) -> Flow {
        let (points, rules) = (&scores.points, &self.club.rules);
        let sticks = rules.doubtful_sticks(points.iter().sum());
        let penalties = game.seats.iter();
        let penalties =
            penalties.filter_map(|seat| Some((seat.row, Ruling::doubtful_penalty(seat.penalty)?)));
        for (row, doubt) in sticks
            .map(|doubt| (row, doubt))
            .into_iter()
            .chain(penalties)
        {
            self.doubt(row, Error::new(Code::Syntax, doubt), listener)?;
        }
        let has_tie = (1..points.len()).any(|at| points[..at].contains(&points[at]));
        let by_seat = (has_tie && game.lacks_seats && rules.ties == Ties::BySeat).then(|| {
            "a tie goes to the player who is written first, as the one who sat nearer east".into()
        });
        for note in by_seat.into_iter().chain(rules.uncharged_yakitori()) {
            self.note_once(row, note, listener)?;
        }
        match scores.look_like_results() {
            true => self.doubt_once(row, taken_from_the_start(), listener),
            false => Ok(()),
        }
    }

    pub(super) fn check_for_other_rules(
        &mut self,
        rules: TableRules,
        row: u64,
        listener: &mut Listener,
    ) -> Flow {
        if *self.club.earlier.first_rules.get_or_insert(rules) == rules {
            return Ok(());
        }
        let message = "the game is under other rules than the first, and is in the same sums";
        self.note_once(row, message.into(), listener)
    }

    /// A game that is pasted into the next row has another number, so only who scored what counts.
    pub(super) fn check_for_copy(
        &mut self,
        players: impl Iterator<Item = u64>,
        standings: &[Standing],
        row: u64,
        listener: &mut Listener,
    ) -> Flow {
        let scored = players.zip(standings.iter().map(Standing::score));
        let print = scored.map(hash).fold(0, u64::wrapping_add);
        if self.club.earlier.prints.len() >= MOST_REMEMBERED {
            self.club.earlier.prints.clear();
        }
        if self.club.earlier.prints.insert(print) || self.club.earlier.copies == MOST_COPIES_NOTED {
            return Ok(());
        }
        self.club.earlier.copies += 1;
        let more = match self.club.earlier.copies {
            MOST_COPIES_NOTED => ", and further copies get no note",
            _ => "",
        };
        let message =
            format!("the game repeats an earlier one's players and scores; both count{more}");
        listener.note(Some(row), message, None)
    }
}

fn taken_from_the_start() -> Error {
    let message = "scores that add up to 0 are taken as thousands counted from the start, and the uma is added";
    Error::new(Code::Syntax, message)
        .with_help("if they are results already, give the final scores instead")
}
