//! `bench/run walls`: plays the advised discards against really shuffled walls.
//!
//! The player asks again after every draw, throws the first discard, and declares riichi when the
//! advice does. The odds of the first advice are then set beside what happened.

use std::array;

use anyhow::{Context, Result};
use fastrand::Rng;
use rayon::prelude::*;
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::{
    self, Flag, Hand, Horizon, Indicators, Odds, Rules, Seen, Situation,
};

use crate::report::Report;

const RULES: Rules = Rules::TENHOU;
const DRAWS: u8 = 12;
/// For each shanten. A game from far away takes much longer to advise.
const GAMES: [u64; 6] = [3000, 2000, 1000, 500, 500, 200];
/// The model is not exact for a real wall, but this many standard errors in its favour are a fault.
const MOST_ERRORS: f64 = 4.0;

/// Having been ready and having won, as 1 or 0, and the points.
type GameFigures = [f64; 3];

/// Plays `percent` of the usual number of games.
pub fn run(percent: u64, report: &mut Report) -> Result<()> {
    let table = report.table(
        &format!("{DRAWS} draws from shuffled walls: the first advice's mean figure, then the play's with its standard error"),
        ["Shanten", "Games", "Ready, model", "Ready, played", "Win, model", "Win, played", "Points, model", "Points, played"],
    );
    for (shanten, games) in (0..).zip(GAMES) {
        let games = (games * percent).div_ceil(100);
        let played = (0..games)
            .into_par_iter()
            .map(|seed| Game::deal(shanten, seed)?.play());
        let played: Vec<[GameFigures; 2]> = played.collect::<Result<_>>()?;
        let [ready, win, points] = array::from_fn(|figure| Comparison::of(&played, figure));
        let [ready_cells, win_cells] = [ready, win].map(|chance| {
            [
                format!("{:.1}%", 100.0 * chance.model),
                format!(
                    "{:.1}% ± {:.1}",
                    100.0 * chance.played,
                    100.0 * chance.error
                ),
            ]
        });
        table.row([
            &shanten.to_string(),
            &games.to_string(),
            &ready_cells[0],
            &ready_cells[1],
            &win_cells[0],
            &win_cells[1],
            &format!("{:.0}", points.model),
            &format!("{:.0} ± {:.0}", points.played, points.error),
        ]);
        report.target(
            format!("At {shanten} shanten, the play's points are not far below the model's"),
            points.played + MOST_ERRORS * points.error >= points.model,
        );
    }
    Ok(())
}

/// Two means of one figure.
#[derive(Clone, Copy)]
struct Comparison {
    model: f64,
    played: f64,
    /// The standard error of their difference.
    error: f64,
}

impl Comparison {
    fn of(games: &[[GameFigures; 2]], figure: usize) -> Self {
        let count = games.len() as f64;
        let mean = |value: &dyn Fn(f64, f64) -> f64| {
            let each = games
                .iter()
                .map(|[model, played]| value(model[figure], played[figure]));
            each.sum::<f64>() / count
        };
        let gap = mean(&|model, played| played - model);
        let variance = mean(&|model, played| (played - model - gap).powi(2));
        Self {
            model: mean(&|model, _| model),
            played: mean(&|_, played| played),
            error: (variance / count).sqrt(),
        }
    }
}

struct Game {
    tiles: Vec<Tile>,
    /// All that is unseen, to be drawn from the end.
    wall: Vec<Tile>,
    river: Vec<Tile>,
    situation: Situation,
}

impl Game {
    /// A hand of 14 at `shanten`. One that is dealt further off takes in tiles that bring it closer.
    fn deal(shanten: i8, seed: u64) -> Result<Self> {
        let mut rng = Rng::with_seed(seed << 8 | shanten as u64);
        let mut wall = Tile::parse_all(&"12346789m12346789p12346789s1234567z".repeat(4))?;
        wall.extend(Tile::parse_all("0555m0555p0555s")?);
        let shanten_of = |tiles: &[Tile]| -> Result<i8> {
            Ok(riichi::Tally::new(&Hand::new(tiles, &[])?, &RULES)?
                .shanten()
                .best())
        };
        rng.shuffle(&mut wall);
        while shanten_of(&wall[..14])? < shanten {
            rng.shuffle(&mut wall);
        }
        while let before = shanten_of(&wall[..14])?
            && before > shanten
        {
            let (held, other) = (rng.usize(..14), rng.usize(14..wall.len()));
            wall.swap(held, other);
            if shanten_of(&wall[..14])? >= before {
                wall.swap(held, other);
            }
        }
        let tiles = wall.drain(..14).collect();
        rng.shuffle(&mut wall);
        let mut game = Self {
            tiles,
            wall,
            river: Vec::new(),
            situation: Situation::default(),
        };
        game.situation.dora = Indicators::new(&[game.draw()?])?;
        Ok(game)
    }

    fn draw(&mut self) -> Result<Tile> {
        self.wall.pop().context("the wall is empty")
    }

    fn advice(&self, draws: u8) -> Result<Odds> {
        let mut seen = Seen::default();
        seen.river = Some(self.river.clone());
        let mut horizon = Horizon::default();
        horizon.draws = Some(draws);
        let hand = Hand::new(&self.tiles, &[])?;
        Ok(riichi::odds(
            &hand,
            &self.situation,
            &seen,
            &RULES,
            horizon,
        )?)
    }

    fn discard(&mut self, tile: Tile) -> Result<()> {
        let place = self.tiles.iter().rposition(|&held| held == tile);
        self.river
            .push(self.tiles.remove(place.context("the discard is not held")?));
        Ok(())
    }

    /// The points, if the last tile drawn wins. The ura indicator is the wall's next tile.
    fn points(&self, flags: &[Flag]) -> Result<Option<u32>> {
        let mut situation = self.situation.clone();
        situation.tsumo = true;
        situation.flags = flags.iter().copied().collect();
        situation.ura = Indicators::new(&self.wall[self.wall.len() - 1..])?;
        let score = riichi::score(&Hand::new(&self.tiles, &[])?, &situation, &RULES);
        Ok(score.ok().map(|score| score.value().points()))
    }

    /// What the first advice foresaw, and what happened.
    fn play(mut self) -> Result<[GameFigures; 2]> {
        let mut foreseen = GameFigures::default();
        let mut was_ready = false;
        let mut flags: &[Flag] = &[];
        for draws in (1..=DRAWS).rev() {
            if flags.is_empty() {
                let odds = self.advice(draws)?;
                let best = odds.best();
                if draws == DRAWS {
                    foreseen = [
                        best.figures().ready(),
                        best.figures().win(),
                        best.figures().points(),
                    ];
                }
                self.discard(best.discard().context("a hand of 14 discards")?)?;
                was_ready |= best.shanten() == 0;
                if best.shanten() == 0 && odds.plan().declares {
                    flags = &[Flag::Riichi, Flag::Ippatsu];
                }
            } else {
                self.river.extend(self.tiles.pop());
                flags = &[Flag::Riichi];
            }
            let drawn = self.draw()?;
            self.tiles.push(drawn);
            if let Some(points) = self.points(flags)? {
                return Ok([foreseen, [1.0, 1.0, points.into()]]);
            }
        }
        // The last discard, too, may leave the hand ready.
        was_ready |= riichi::Tally::new(&Hand::new(&self.tiles, &[])?, &RULES)?
            .shanten()
            .best()
            == 0;
        Ok([foreseen, [u8::from(was_ready).into(), 0.0, 0.0]])
    }
}
