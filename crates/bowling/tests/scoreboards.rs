//! The order of play and the winner. A `;` parts one bowler's game from the next one's.

use scorekeep_bowling::{Game, Scoreboard};

const NINE_STRIKES: &str = "X X X X X X X X X";

/// `…` stands for nine strikes.
fn games(text: &str) -> Vec<Game> {
    let game = |marks: &str| match marks.trim() {
        "" => Game::new(),
        marks => marks.replace('…', NINE_STRIKES).parse().unwrap(),
    };
    text.split(';').map(game).collect()
}

#[test]
fn who_bowls_next_and_who_bowled_last() {
    for (text, next, last) in [
        (";", Some(0), None),
        ("7;", Some(0), Some(0)),
        ("72;", Some(1), Some(0)),
        ("X; 7;", Some(1), Some(1)),
        ("X; 7/; 9-", Some(0), Some(2)),
        ("X X; 7/; 9-", Some(1), Some(0)),
        // The tenth frame's extra balls are thrown at once.
        ("… X; …", Some(0), Some(0)),
        ("… 7/; …", Some(0), Some(0)),
        ("… 72; …", Some(1), Some(0)),
        ("… 72; … XXX", None, Some(1)),
        // A bowler who came late catches up, and one who is out of turn ends their frame.
        ("X X X; X", Some(1), Some(0)),
        ("; X X 7", Some(1), Some(1)),
        ("X X X; 7", Some(1), Some(1)),
        ("X X 7; 7", Some(0), Some(1)),
    ] {
        let games = games(text);
        let scoreboard = Scoreboard::new(&games);
        assert_eq!(scoreboard.next_to_bowl(), next, "next in {text}");
        assert_eq!(scoreboard.last_to_bowl(), last, "last in {text}");
    }
}

#[test]
fn the_highest_total_wins_once_all_have_finished() {
    for (text, total, winners) in [
        ("… 72", Some(265), &[0][..]),
        ("… 72; … XXX", Some(300), &[1]),
        ("… 72; … --; … 72", Some(265), &[0, 2]),
        ("… XXX; … 7", None, &[]),
    ] {
        let games = games(text);
        let scoreboard = Scoreboard::new(&games);
        assert_eq!(scoreboard.winning_total(), total, "{text}");
        assert_eq!(scoreboard.winners().collect::<Vec<_>>(), winners, "{text}");
    }
}
