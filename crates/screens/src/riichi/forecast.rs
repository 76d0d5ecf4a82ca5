//! The odds, which the page asks of a worker once it has shown the counts.

use std::fmt::Display;

use scorekeep_core::Error;
use scorekeep_explain::document::Text;
use scorekeep_explain::riichi::{Advice, MODEL, chance, odds_headline};
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Call, Flags, Hand, Odds, Waits};
use serde::Serialize;

use super::defence::Defence;
use super::entered::Entered;
use super::view::RiichiRequest;
use super::{answer, declared, discards, draws};
use crate::Fault;
use crate::verdict::{Bar, OfferedDiscard, Verdict};

const USUAL_DRAWS: u8 = 12;
const CHARTED: usize = 3;
const NOT_YET: &str = "The hand is furiten, so don't declare riichi on this wait. ";
const NO_CURE: &str = "The hand is furiten, so it wins only by tsumo. Riichi would not give it a \
    ron, and would keep it furiten for good, though the mean points count on one.";

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Forecast {
    /// Takes the place of the one that comes from the counts.
    verdict: Verdict,
    /// What the best choice plays for, or why there are no odds.
    lead: Text,
    /// Those of a hand of 13.
    bars: Vec<Bar>,
    /// The best few choices, if they can win.
    courses: Vec<Course>,
    /// What the odds take for granted.
    model: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Course {
    discard: Option<String>,
    /// With all the draws left, with one fewer, and so on down to none.
    points: Vec<f64>,
}

impl Course {
    fn of(choice: &riichi::Choice) -> Self {
        let by_draws_left = choice.course().iter().rev();
        Self {
            discard: choice.discard().map(|tile| tile.to_string()),
            points: Vec::from_iter(by_draws_left.map(|figures| figures.points().round())),
        }
    }
}

pub fn forecast(mut screen: RiichiRequest) -> Result<Forecast, Fault> {
    let rules = screen.rules()?;
    let draws = screen.take_draws(&rules).unwrap_or(USUAL_DRAWS);
    let entered = Entered::read(&screen.request)?;
    let mut context = entered.context(&screen.request, &rules)?;
    context.horizon.draws = Some(draws);
    let verdict = answer::verdict(&entered, &context)?;
    let mut forecast = match draws {
        0 => by_the_counts(verdict, "the hand has no draw left"),
        _ if context.situation.has_riichi() => in_riichi(verdict, draws, &entered, &context)?,
        _ => playing_freely(verdict, &entered, &context)?,
    };
    if let Some(defence) = Defence::of(&entered, &context) {
        defence.mark(&mut forecast.verdict);
    }
    draws::name_in(&mut forecast.verdict.headline, draws);
    Ok(forecast)
}

fn playing_freely(
    mut verdict: Verdict,
    entered: &Entered,
    context: &Context,
) -> Result<Forecast, Error> {
    let hand = Hand::new(&entered.hand.closed, &entered.hand.calls)?;
    let mut without_flags = context.clone();
    without_flags.situation.flags = Flags::default();
    let odds = match Advice::odds(hand, &without_flags, true) {
        Ok(odds) => odds,
        Err(error) => return Ok(by_the_counts(verdict, error)),
    };

    let mut own_bars = Vec::new();
    if verdict.discards.is_empty() {
        own_bars = bars_of(odds.found.best(), &odds.found);
    } else {
        advise(&mut verdict, &odds.found, entered, context)?;
    }
    let best = odds.found.best();
    let is_furiten = best.furiten() == Some(true);
    // The odds know only of tsumo, so to them furiten costs nothing.
    let lead = match is_furiten && !entered.hand.calls.iter().any(Call::is_open) {
        true if odds.found.plan().declares => NO_CURE.into(),
        true => Text::plain(NOT_YET).then(odds.aim()),
        false => odds.aim(),
    };
    let note = odds.note().map(|note| format!(" Note that {note}."));
    let can_win = best.figures().win() > 0.0;
    let courses = odds.best_few().iter().filter(|_| can_win).map(Course::of);
    let flags = match *context == without_flags {
        true => "",
        false => " They count no yaku from the play but riichi.",
    };
    Ok(Forecast {
        verdict,
        lead: lead.then(note.unwrap_or_default()),
        bars: own_bars,
        courses: courses.collect(),
        model: format!("The odds are for {}. {MODEL}{flags}", odds.horizon()),
    })
}

/// What the hand needs, after any `discard`.
fn waits_of(discard: Option<Tile>, entered: &Entered, context: &Context) -> Result<Waits, Error> {
    if let Some(tile) = discard {
        return discards::waits_after(tile, entered, context);
    }
    let hand = Hand::new(&entered.hand.closed, &entered.hand.calls)?;
    riichi::waits(&hand, &context.situation, &context.seen, &context.rules)
}

/// A hand in riichi has no more choices to weigh, and only waits.
fn in_riichi(
    mut verdict: Verdict,
    draws: u8,
    entered: &Entered,
    context: &Context,
) -> Result<Forecast, Error> {
    let mut later = context.clone();
    later.situation = declared::on_a_later_turn(&context.situation);
    let mut discards = Vec::new();
    for offer in &verdict.discards {
        discards.push(Some(offer.discard.tile.parse()?));
    }
    if discards.is_empty() {
        discards.push(None);
    }
    let mut courses = Vec::new();
    let mut figures = Vec::new();
    for discard in discards {
        let waits = waits_of(discard, entered, &later)?;
        let with_draws = |draws| declared::odds(&waits, draws, entered, context);
        figures.push(with_draws(draws));
        courses.push(Course {
            discard: discard.map(|tile| tile.to_string()),
            points: Vec::from_iter((0..=draws).rev().map(|left| with_draws(left).1.round())),
        });
    }
    let (win, points) = figures[0];
    let most = (figures.iter()).fold(0.0, |most, &(_, points)| points.max(most));
    for (offer, &(win, points)) in verdict.discards.iter_mut().zip(&figures) {
        offer.bars = bars(1.0, win, points, most);
    }
    courses.truncate(if win > 0.0 { CHARTED } else { 0 });
    Ok(Forecast {
        lead: format!("In riichi, the hand only waits: {} to win.", chance(win)).into(),
        bars: match verdict.discards.is_empty() {
            true => bars(1.0, win, points, most),
            false => Vec::new(),
        },
        verdict,
        courses,
        model: format!("{MODEL} The points leave out ippatsu, and any ura still hidden."),
    })
}

fn by_the_counts(mut verdict: Verdict, why: impl Display) -> Forecast {
    let mut lead = format!("No odds: {why}.");
    if verdict.discards.len() > 1 {
        verdict.headline.detail += ". By the counts: no odds";
        lead += " The discards go by the tiles left, and keep dora and red fives on a tie.";
    }
    Forecast {
        verdict,
        lead: lead.into(),
        ..Forecast::default()
    }
}

/// Puts the discards in reach first, in the order of the odds.
fn advise(
    verdict: &mut Verdict,
    odds: &Odds,
    entered: &Entered,
    context: &Context,
) -> Result<(), Error> {
    let mut offers = Vec::new();
    for choice in odds.choices() {
        let Some(tile) = choice.discard() else {
            continue;
        };
        // The counts have only the plain five of a hand that has both, so each is asked afresh.
        let waits = discards::waits_after(tile, entered, context)?;
        if offers.is_empty() {
            verdict.headline = odds_headline(choice, &waits);
        }
        let sets_back = choice.shanten() > odds.shanten();
        offers.push(OfferedDiscard {
            bars: bars_of(choice, odds),
            ..discards::choice(entered, tile, choice.dora(), &waits, sets_back)
        });
    }
    // Whatever is better than a discard that keeps the shanten belongs among those.
    let last_keeping = offers
        .iter()
        .rposition(|offer| !offer.sets_back)
        .unwrap_or(0);
    for offer in &mut offers[..last_keeping] {
        offer.sets_back = false;
    }
    let is_out_of_reach = |counted: &OfferedDiscard| {
        offers
            .iter()
            .all(|offer| offer.discard.tile != counted.discard.tile)
    };
    verdict.discards.retain(is_out_of_reach);
    verdict.discards.splice(..0, offers);
    Ok(())
}

fn bars_of(choice: &riichi::Choice, odds: &Odds) -> Vec<Bar> {
    let (own, best) = (choice.figures(), odds.best().figures());
    bars(own.ready(), own.win(), own.points(), best.points())
}

fn bars(ready: f64, win: f64, points: f64, most_points: f64) -> Vec<Bar> {
    let bar = |label, share| Bar {
        label,
        text: chance(share),
        share,
    };
    vec![
        bar("Ready", ready),
        bar("Win", win),
        Bar {
            label: "Points",
            text: format!("{points:.0}"),
            share: points / most_points.max(1.0),
        },
    ]
}
