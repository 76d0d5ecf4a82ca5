use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::rules::FRAMES;
use crate::{Ball, Card, Game, Leave};

/// The mean of some numbers. That of some `bool`s is how often they are true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Mean {
    sum: u64,
    count: u64,
}

impl Mean {
    fn add(&mut self, value: impl Into<u64>) {
        self.sum += value.into();
        self.count += 1;
    }

    /// Without a branch, which chance would make hard to predict.
    fn add_if(&mut self, counts: bool, value: bool) {
        self.sum += u64::from(counts & value);
        self.count += u64::from(counts);
    }

    fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }
}

/// One bowler's figures, in memory that does not grow with their games.
///
/// A rate is from 0 to 1. A figure is `None` until there is something to count it from.
///
/// ```
/// let mut stats = scorekeep_bowling::Stats::default();
/// stats.add_game(&"X X X X X X 9/ 9- (8)/ 72".parse()?, &[]);
/// stats.add_total(150);
/// assert_eq!((stats.games(), stats.average(), stats.strike_rate()), (2, Some(186), Some(0.6)));
/// # Ok::<(), scorekeep_bowling::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pins: Mean,
    unfinished: u64,
    high: Option<u16>,
    low: Option<u16>,
    /// The last two totals of the series in progress.
    series: [Option<u16>; 2],
    best_series: Option<u32>,
    strikes: Mean,
    spares: Mean,
    single_pins: Mean,
    splits: Mean,
    knows_splits: bool,
    splits_converted: Mean,
    open_frames: Mean,
    first_balls: Mean,
    clean_games: Mean,
    longest_run: u8,
    missed: BTreeMap<Leave, u64>,
}

impl Stats {
    /// Adds a game of which only the total is known.
    pub fn add_total(&mut self, total: u16) {
        self.pins.add(total);
        self.high = self.high.max(Some(total));
        self.low = Some(self.low.map_or(total, |low| low.min(total)));
        let series: Option<u32> = self
            .series
            .into_iter()
            .chain([Some(total)])
            .map(|total| total.map(u32::from))
            .sum();
        self.best_series = self.best_series.max(series);
        self.series = [self.series[1], Some(total)];
    }

    /// Adds a game with its leaves. An unfinished game is only counted as such.
    pub fn add_card(&mut self, card: &Card) {
        self.add_game(card.game(), card.leaves());
    }

    /// Like [`add_card`](Self::add_card), with the pins that each ball left taken on trust.
    pub fn add_game(&mut self, game: &Game, leaves: &[Option<Leave>]) {
        if !game.is_complete() {
            self.unfinished += 1;
            return;
        }
        self.add_total(game.total());
        let balls = game.balls();
        for (at, &ball) in balls.iter().enumerate() {
            if ball.turn().is_fresh_rack() {
                let second = balls.get(at + 1).copied().filter(|_| !ball.is_strike());
                self.add_rack(ball, second, leaves.get(at).copied().flatten());
            }
        }
        // A bit for each frame with a strike or a spare.
        let (mut closed, mut run) = (0u16, 0);
        for ball in balls {
            closed |= u16::from(ball.is_strike() | ball.is_spare()) << ball.turn().frame();
            run = (run + 1) * u8::from(ball.is_strike());
            self.longest_run = self.longest_run.max(run);
        }
        let open = u64::from(FRAMES) - u64::from(closed.count_ones());
        self.open_frames.sum += open;
        self.open_frames.count += u64::from(FRAMES);
        self.clean_games.add(open == 0);
    }

    #[inline(always)]
    fn add_rack(&mut self, first: Ball, second: Option<Ball>, leave: Option<Leave>) {
        let is_split = !first.is_strike() && leave.map_or(first.is_split(), Leave::is_split);
        self.strikes.add(first.is_strike());
        self.first_balls.add(first.pins());
        self.splits.add(is_split);
        self.knows_splits |= is_split || leave.is_some();
        let Some(second) = second else { return };
        self.spares.add(second.is_spare());
        self.single_pins
            .add_if(second.turn().standing() == 1, second.is_spare());
        if is_split {
            self.splits_converted.add(second.is_spare());
        }
        if let Some(leave) = leave.filter(|_| !second.is_spare()) {
            *self.missed.entry(leave).or_default() += 1;
        }
    }

    /// Says that the next game starts another series, as on another day.
    pub fn end_series(&mut self) {
        self.series = [None; 2];
    }

    /// The complete games.
    pub fn games(&self) -> u64 {
        self.pins.count
    }

    /// The games that were left out.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }

    /// The sum of the totals.
    pub fn pins(&self) -> u64 {
        self.pins.sum
    }

    /// The mean total, without its fraction.
    pub fn average(&self) -> Option<u16> {
        self.pins()
            .checked_div(self.games())
            .map(|average| average as u16)
    }

    /// The best total.
    pub fn high(&self) -> Option<u16> {
        self.high
    }

    /// The worst total.
    pub fn low(&self) -> Option<u16> {
        self.low
    }

    /// The best sum of three games in a row within one series.
    pub fn best_series(&self) -> Option<u32> {
        self.best_series
    }

    /// Strikes, out of the balls at a fresh rack.
    pub fn strike_rate(&self) -> Option<f64> {
        self.strikes.get()
    }

    /// Spares, out of the second balls at a rack.
    pub fn spare_rate(&self) -> Option<f64> {
        self.spares.get()
    }

    /// Spares, out of the second balls at one pin.
    pub fn single_pin_rate(&self) -> Option<f64> {
        self.single_pins.get()
    }

    /// Splits, out of the balls at a fresh rack, if any split was marked or any leave given.
    pub fn split_rate(&self) -> Option<f64> {
        self.splits.get().filter(|_| self.knows_splits)
    }

    /// Spares, out of the second balls at a split.
    pub fn split_conversion_rate(&self) -> Option<f64> {
        self.splits_converted.get()
    }

    /// Frames with no strike or spare, out of all frames.
    pub fn open_frame_rate(&self) -> Option<f64> {
        self.open_frames.get()
    }

    /// The mean pins of the balls at a fresh rack.
    pub fn first_ball_average(&self) -> Option<f64> {
        self.first_balls.get()
    }

    /// The games with no open frame.
    pub fn clean_games(&self) -> Option<u64> {
        self.clean_games.get().map(|_| self.clean_games.sum)
    }

    /// The most strikes in a row within one game.
    pub fn longest_run(&self) -> Option<u8> {
        self.clean_games.get().map(|_| self.longest_run)
    }

    /// The first balls' leaves that were not spared, each with how often, the commonest first.
    pub fn missed_leaves(&self) -> Vec<(Leave, u64)> {
        let mut missed: Vec<_> = self
            .missed
            .iter()
            .map(|(&leave, &times)| (leave, times))
            .collect();
        missed.sort_by_key(|&(_, times)| Reverse(times));
        missed
    }
}
