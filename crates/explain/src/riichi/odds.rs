//! The chances and the mean points of a hand in play.

use std::fmt::{self, Write};

use scorekeep_core::Error;
use scorekeep_core::text::{counted, percent};
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Choice, Danger, Hand, Odds, Plan, Risk, Waits, Yaku};

use super::danger;
use super::shanten::standing;
use super::waits::caveat;
use super::{Advice, yaku_name};
use crate::document::{Cell, Column, Document, Section, Table, Text, Tone};
use crate::words::listed;
use crate::{Answer, Buffer, Headline, terminal};

/// What the odds take for granted.
pub const MODEL: &str = "Nobody else wins or deals in, and the player makes no call.";
const EACH_ALONE: &str = "Each figure is the best that can be had by playing for it alone.";

/// How many of the best choices are charted.
const CHARTED: usize = 3;
const BAR_WIDTH: usize = 14;
/// A yaku is named if this share of the wins have it.
const NOTABLE_SHARE: f64 = 0.25;

impl Advice<Odds> {
    /// Asks for the odds, as far ahead as the context's horizon. It is quicker to say now whether
    /// they are `to_explain`.
    pub fn odds(hand: Hand, context: &Context, to_explain: bool) -> Result<Self, Error> {
        let odds = if to_explain {
            riichi::odds_with_plan
        } else {
            riichi::odds
        };
        Self::ask(
            |hand, situation, seen, rules| odds(hand, situation, seen, rules, context.horizon),
            hand,
            context,
        )
    }

    /// A hand of 13 has no discard.
    fn danger_of_discards(&self) -> Option<&Danger> {
        self.found.best().discard().and(self.danger.as_ref())
    }

    fn risk_of(&self, choice: &Choice) -> Option<&Risk> {
        self.risk(choice.discard()?)
    }

    /// The choices to draw a chart of.
    pub fn best_few(&self) -> &[Choice] {
        let choices = self.found.choices();
        &choices[..choices.len().min(CHARTED)]
    }

    /// `12 draws, 1 detour`.
    pub fn horizon(&self) -> String {
        let draws = counted(self.found.draws(), "draw");
        format!("{draws}, {}", counted(self.found.detours(), "detour"))
    }

    /// What to tell a player for whom the model falls short.
    pub fn note(&self) -> Option<&'static str> {
        self.found.lacks_a_yaku().then_some(
            "the hand is open and has no yaku yet; the odds make no call, so they are too low if a call would give it one",
        )
    }

    /// What the best choice plays for, in a sentence.
    pub fn aim(&self) -> Text {
        let best = self.found.best();
        let subject = match best.discard() {
            Some(tile) => Text::plain("Without ")
                .then(Text::tile(tile))
                .then(", the hand"),
            None => "The hand".into(),
        };
        let figures = best.figures();
        if figures.win() == 0.0 {
            let draws = counted(self.found.draws(), "draw");
            return subject.then(match figures.ready() > 0.0 {
                true => format!(" can't win with a yaku in {draws}, so it plays to be ready."),
                false => format!(" can't be ready in {draws}."),
            });
        }
        let plan = self.found.plan();
        let worth = figures.points() / plan.win;
        let declares = if plan.declares {
            " declares riichi and"
        } else {
            ""
        };
        subject.then(format!(
            "{declares} plays for {}: about {worth:.0} a win.",
            yaku_of(&plan)
        ))
    }

    fn table(&self) -> Table {
        let row = |(at, choice): (usize, &Choice)| {
            let tone = if at == 0 { Tone::Strong } else { Tone::Plain };
            let cell = |text: &dyn fmt::Display| Cell::from(Text::new(tone, text));
            let figures = choice.figures();
            let gains = [
                cell(&name(choice)),
                cell(&choice.shanten()),
                cell(&choice.left()),
                cell(&chance(figures.ready())),
                cell(&chance(figures.win())),
                cell(&format_args!("{:.0}", figures.points())),
            ];
            let warnings = Text::new(Tone::Notable, warnings(choice)).into();
            let danger = danger::cell(self.risk_of(choice));
            gains.into_iter().chain(danger).chain([warnings]).collect()
        };
        let discard = self.found.best().discard().map_or("", |_| "Discard");
        let danger = self.danger_of_discards().map(|_| "Danger");
        let headings = [discard, "Shanten", "Left", "Ready", "Win", "Points"];
        Table::new(
            headings
                .into_iter()
                .chain(danger)
                .chain([""])
                .map(Column::figures),
            self.found.choices().iter().enumerate().map(row),
        )
    }

    /// A row of bars for each number of draws left.
    fn chart(&self) -> Section {
        let few = self.best_few();
        let all = few.iter().flat_map(Choice::course);
        let most = all.map(|figures| figures.points()).fold(1.0, f64::max);
        let row = |left: u8| {
            let cells = few.iter().flat_map(move |choice| {
                let points = choice.course()[usize::from(left)].points();
                [
                    Cell::of(format_args!("{points:.0}")),
                    bar(points / most).into(),
                ]
            });
            [Cell::of(left)].into_iter().chain(cells).collect()
        };
        let columns = few
            .iter()
            .flat_map(|choice| [Column::figures(&name(choice)), Column::words("")]);
        let columns = [Column::figures("Draws")].into_iter().chain(columns);
        let table = Table::new(columns, (1..=self.found.draws()).rev().map(row));
        Section::titled(
            "Points",
            " as the draws run out, if the hand is still the same",
            table,
        )
    }
}

impl Answer for Advice<Odds> {
    /// `0 shanten, 12 draws, 1 detour: 9s 4057 points (ready 100%, win 57.8%); 6s 1630 (100%, 34.2%)`.
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        if self.found.is_complete() {
            out.push(b"complete; else ");
        }
        write!(out, "{} shanten, {}", self.found.shanten(), self.horizon())?;
        for (at, choice) in self.found.choices().iter().enumerate() {
            out.push(if at == 0 { b":" } else { b";" });
            if let Some(tile) = choice.discard() {
                write!(out, " {tile}")?;
            }
            if !warnings(choice).is_empty() {
                write!(out, " ({})", warnings(choice))?;
            }
            let figures = choice.figures();
            let [ready, win] = [figures.ready(), figures.win()].map(chance);
            match at {
                0 => write!(
                    out,
                    " {:.0} points (ready {ready}, win {win}",
                    figures.points()
                )?,
                _ => write!(out, " {:.0} ({ready}, {win}", figures.points())?,
            }
            danger::write_after_gain(self.risk_of(choice), out)?;
            out.push(b")");
        }
        danger::write_safest(self.danger_of_discards(), out)
    }

    fn working(&self) -> Document {
        let standing = match self.found.is_complete() {
            true => "complete, and to play on it must break up".into(),
            false => standing(self.found.shanten()),
        };
        let lead = format!("The hand is {standing}. With {}:", self.horizon());
        let can_win = self.found.best().figures().win() > 0.0;
        let document = Document::default()
            .with(Section::new(lead).and(self.table()))
            .with_all(self.danger_of_discards().map(danger::beside_gains))
            .with(self.aim())
            .with_all(can_win.then(|| self.chart()))
            .with(Section::new(Text::faint(MODEL)).and(Text::faint(EACH_ALONE)));
        terminal::fitted(document)
    }

    fn summary(&self) -> String {
        let best = self.found.best();
        let discard = best
            .discard()
            .map(|tile| format!("{tile} for "))
            .unwrap_or_default();
        format!(
            "{} shanten: {discard}{}",
            self.found.shanten(),
            outlook(best)
        )
    }
}

/// For the best discard, which leaves a hand with these `waits`.
pub fn odds_headline(best: &Choice, waits: &Waits) -> Headline {
    let then = format!(
        "{}, {} left{}",
        standing(waits.shanten()),
        waits.left(),
        caveat(waits)
    );
    Headline::new("Discard", format!("{then}: {}", outlook(best))).with_tiles(best.discard())
}

/// What a choice costs that its figures don't show at a glance.
fn warnings(choice: &Choice) -> &'static str {
    match (choice.dora() > 0, choice.furiten() == Some(true)) {
        (true, true) => "dora, furiten",
        (true, false) => "dora",
        (false, true) => "furiten",
        (false, false) => "",
    }
}

fn name(choice: &Choice) -> String {
    choice
        .discard()
        .map_or("Hand".into(), |tile| tile.to_string())
}

fn outlook(choice: &Choice) -> String {
    let figures = choice.figures();
    format!(
        "{} to win, {:.0} mean points",
        chance(figures.win()),
        figures.points()
    )
}

/// `57.8%`, finer than a rate since choices lie close together.
/// Only what is impossible shows as 0%, and only what is certain as 100%.
pub fn chance(of_one: f64) -> String {
    match of_one {
        ..=0.0 => "0%".into(),
        ..0.0005 => "<0.1%".into(),
        1.0.. => "100%".into(),
        0.9995.. => ">99.9%".into(),
        _ => format!("{:.1}%", 100.0 * of_one),
    }
}

/// `riichi, tanyao (in 91% of its wins) and pinfu (64%)`.
fn yaku_of(plan: &Plan) -> String {
    let is_telling = |&&(yaku, _): &&(Yaku, f64)| {
        yaku != Yaku::MenzenTsumo && !(plan.declares && yaku == Yaku::Riichi)
    };
    let telling = plan.yaku.iter().filter(is_telling);
    let leading = telling.clone().find(|(yaku, _)| !yaku.is_dora());
    let named = telling.filter(|&each| each.1 >= NOTABLE_SHARE || Some(each) == leading);
    let mut names = Vec::from_iter(leading.is_none().then(|| "menzen tsumo".to_owned()));
    let mut of_what = Some(" of its wins");
    for (yaku, share) in named {
        let name = yaku_name(*yaku);
        names.push(match percent(*share).as_str() {
            "100%" => name,
            share => format!("{name} ({share}{})", of_what.take().unwrap_or_default()),
        });
    }
    listed(&names)
}

/// A bar for a `share` from 0 to 1, in eighths of a character.
fn bar(share: f64) -> Text {
    const ENDS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share * (8 * BAR_WIDTH) as f64).round() as usize;
    Text::new(Tone::Good, "█".repeat(eighths / 8) + ENDS[eighths % 8])
}
