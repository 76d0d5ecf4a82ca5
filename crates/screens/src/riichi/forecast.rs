//! The odds, which the page asks of a worker once it has shown the counts.

use scorekeep_core::Error;
use scorekeep_explain::document::Text;
use scorekeep_explain::riichi::{Advice, MODEL, chance, odds_headline};
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Flags, Hand, Odds};
use serde::Serialize;

use super::entered::Entered;
use super::picker::after_discard;
use super::view::RiichiRequest;
use super::{answer, discards};
use crate::Fault;
use crate::verdict::{Bar, OfferedDiscard, Verdict};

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

pub fn forecast(screen: RiichiRequest) -> Result<Forecast, Fault> {
    let entered = Entered::read(&screen.request)?;
    let context = Context::of(&screen.request, &screen.rules()?)?;
    let mut verdict = answer::verdict(&entered, &context)?;
    let hand = Hand::new(&entered.hand.closed, &entered.hand.calls)?;
    let mut without_flags = context.clone();
    without_flags.situation.flags = Flags::default();
    let odds = match Advice::odds(hand, &without_flags) {
        Ok(odds) => odds,
        Err(error) => return Ok(by_the_counts(verdict, &error)),
    };

    let mut own_bars = Vec::new();
    if verdict.discards.is_empty() {
        own_bars = bars(odds.found.best(), &odds.found);
    } else {
        advise(&mut verdict, &odds.found, &entered, &context)?;
    }
    let can_win = odds.found.best().figures().win() > 0.0;
    let courses = odds.best_few().iter().filter(|_| can_win).map(Course::of);
    let flags = match context == without_flags {
        true => "",
        false => " They choose when to declare riichi, and count no other yaku from the play.",
    };
    Ok(Forecast {
        verdict,
        lead: odds.aim().then(
            odds.note()
                .map_or(String::new(), |note| format!(" Note that {note}.")),
        ),
        bars: own_bars,
        courses: courses.collect(),
        model: format!("The odds are for {}. {MODEL}{flags}", odds.horizon()),
    })
}

fn by_the_counts(mut verdict: Verdict, why: &Error) -> Forecast {
    let mut lead = format!("No odds: {why}.");
    if !verdict.discards.is_empty() {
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
        let rest = after_discard(&entered.hand, tile).parse()?;
        let mut seen = context.seen.clone();
        seen.river.get_or_insert_default().push(tile);
        let waits = riichi::waits(&rest, &context.situation, &seen, &context.rules)?;
        if offers.is_empty() {
            verdict.headline = odds_headline(choice, &waits);
        }
        let sets_back = choice.shanten() > odds.shanten();
        offers.push(OfferedDiscard {
            bars: bars(choice, odds),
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

fn bars(choice: &riichi::Choice, odds: &Odds) -> Vec<Bar> {
    let figures = choice.figures();
    let bar = |label, share| Bar {
        label,
        text: chance(share),
        share,
    };
    vec![
        bar("Ready", figures.ready()),
        bar("Win", figures.win()),
        Bar {
            label: "Points",
            text: format!("{:.0}", figures.points()),
            share: figures.points() / odds.best().figures().points().max(1.0),
        },
    ]
}
