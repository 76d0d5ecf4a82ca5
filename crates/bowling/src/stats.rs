use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hint::select_unpredictable;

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

/// What some balls did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Balls {
    pins: u64,
    cleared: Mean,
    single_pins: Mean,
}

impl Balls {
    fn add(&mut self, ball: &Ball, clears: bool) {
        self.pins += u64::from(ball.pins());
        self.cleared.add(clears);
        self.single_pins.add_if(ball.turn().standing() == 1, clears);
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
    high: u16,
    low: Option<u16>,
    /// The last two totals of the series in progress.
    series: [Option<u16>; 2],
    best_series: Option<u32>,
    /// The first, second and third balls at a rack.
    at_rack: [Balls; 3],
    splits: u64,
    knows_splits: bool,
    splits_converted: Mean,
    open_frames: Mean,
    clean_games: Mean,
    longest_run: u8,
    missed: BTreeMap<Leave, u64>,
}

impl Stats {
    /// Adds a game of which only the total is known.
    #[inline]
    pub fn add_total(&mut self, total: u16) {
        self.pins.add(total);
        self.high = self.high.max(total);
        self.low = Some(self.low.map_or(total, |low| low.min(total)));
        if let [Some(first), Some(second)] = self.series {
            let series = u32::from(first) + u32::from(second) + u32::from(total);
            self.best_series = Some(self.best_series.map_or(series, |best| best.max(series)));
        }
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
        // A bit for each frame with a strike or a spare.
        let (mut closed, mut run, mut longest_run, mut has_remarks) = (0u16, 0, 0, false);
        for ball in balls {
            let (turn, clears) = (ball.turn(), ball.standing_after() == 0);
            let nth = usize::from(turn.earlier_at_rack());
            self.at_rack[nth].add(ball, clears);
            closed |= u16::from(clears & (nth < 2)) << turn.frame();
            run = select_unpredictable(clears & (nth == 0), run + 1, 0);
            longest_run = longest_run.max(run);
            has_remarks |= ball.has_remark();
        }
        let open = u64::from(FRAMES) - u64::from(closed.count_ones());
        self.open_frames.sum += open;
        self.open_frames.count += u64::from(FRAMES);
        self.clean_games.add(open == 0);
        self.longest_run = self.longest_run.max(longest_run);
        if has_remarks || !leaves.is_empty() {
            self.add_leaves(balls, leaves);
        }
    }

    /// Counts what the first balls left, as far as their marks or their `leaves` say.
    fn add_leaves(&mut self, balls: &[Ball], leaves: &[Option<Leave>]) {
        for (at, first) in balls.iter().enumerate() {
            if !first.turn().is_fresh_rack() {
                continue;
            }
            let leave = leaves.get(at).copied().flatten();
            let is_split = !first.is_strike() && leave.map_or(first.is_split(), Leave::is_split);
            self.splits += u64::from(is_split);
            self.knows_splits |= is_split || leave.is_some();
            let Some(second) = balls.get(at + 1).filter(|_| !first.is_strike()) else {
                continue;
            };
            self.splits_converted.add_if(is_split, second.is_spare());
            if let Some(leave) = leave.filter(|_| !second.is_spare()) {
                *self.missed.entry(leave).or_default() += 1;
            }
        }
    }

    /// The mean of a `sum` over the balls at a fresh rack.
    fn for_each_rack(&self, sum: u64) -> Option<f64> {
        Mean {
            sum,
            ..self.at_rack[0].cleared
        }
        .get()
    }

    /// Says that the next game starts another series, as on another day.
    #[inline]
    pub fn end_series(&mut self) {
        self.series = [None; 2];
    }

    /// The complete games.
    #[inline]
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
        self.low.and(Some(self.high))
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
        self.at_rack[0].cleared.get()
    }

    /// Spares, out of the second balls at a rack.
    pub fn spare_rate(&self) -> Option<f64> {
        self.at_rack[1].cleared.get()
    }

    /// Spares, out of the second balls at one pin.
    pub fn single_pin_rate(&self) -> Option<f64> {
        self.at_rack[1].single_pins.get()
    }

    /// Splits, out of the balls at a fresh rack, if any split was marked or any leave given.
    pub fn split_rate(&self) -> Option<f64> {
        self.for_each_rack(self.splits)
            .filter(|_| self.knows_splits)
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
        self.for_each_rack(self.at_rack[0].pins)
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
