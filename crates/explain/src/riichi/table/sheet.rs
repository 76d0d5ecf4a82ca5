//! A game as an answer.

use std::fmt::{self, Write};

use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::table::{Game, Outlook, Played};
use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

use super::hand::hand_working;
use super::needs::what_it_takes;
use super::results::{final_places, penalties, results};
use super::words::{in_brief, next, told};
use crate::document::{Cell, Column, Document, Section, Table, Text};
use crate::{Answer, Buffer, terminal};

/// A game with everyone's running points, and then who deals next or the final places.
pub struct Sheet<'a> {
    game: &'a Game,
    outlook: Option<Outlook>,
}

impl<'a> Sheet<'a> {
    /// It says what it takes in the last hand, or in any if it `has_needs`.
    pub fn new(game: &'a Game, has_needs: bool) -> Self {
        let outlook = (has_needs || game.is_in_last_hand()).then(|| game.outlook(&[]));
        Self { game, outlook }
    }

    /// The cheapest win for each place, if the sheet says it.
    pub fn what_it_takes(&self) -> Option<Section> {
        what_it_takes(self.game, self.outlook.as_ref()?)
    }

    /// The bare answer, before it is drawn.
    pub fn plain(&self) -> Document {
        self.whole(false)
    }

    /// The bare answer or the working as text, in pieces, so that a long game is never drawn whole.
    pub fn text(&self, explains: bool, has_colour: bool) -> impl Iterator<Item = String> {
        const ROWS_AT_ONCE: usize = 256;
        let draw = move |(has_gap, section): (bool, Section)| {
            let gap = if has_gap { "\n" } else { "" };
            gap.to_owned() + &terminal::draw(&Document::default().with(section), has_colour)
        };
        self.sections(explains, ROWS_AT_ONCE).map(draw)
    }

    fn whole(&self, explains: bool) -> Document {
        let sections = self.sections(explains, usize::MAX);
        Document::default().with_all(sections.map(|(_, section)| section))
    }

    /// Each with whether a gap comes before it, as none does before a further run of rows.
    fn sections(
        &self,
        explains: bool,
        rows_at_once: usize,
    ) -> impl Iterator<Item = (bool, Section)> {
        let (game, hands) = (self.game, self.game.hands());
        let explained = if explains { hands } else { &[] };
        let workings = explained.iter().map(|hand| hand_working(game, hand));
        let (first, later) = hands.split_at(hands.len().min(rows_at_once));
        let points = RunningPoints::new(game);
        let start = workings.chain([points.rows(first, true).into()]);
        let later = later.chunks(rows_at_once);
        let later = later.map(move |run| (false, points.rows(run, false).into()));
        (start.enumerate().map(|(at, section)| (at > 0, section)))
            .chain(later)
            .chain(self.ending(explains).map(|section| (true, section)))
    }

    /// What follows the running points.
    fn ending(&self, explains: bool) -> impl Iterator<Item = Section> + use<> {
        let game = self.game;
        let next = game.next_deal().map(|deal| next(game, &deal).into());
        let standing = match (explains, &next) {
            (true, _) => Some(results(game)),
            (false, None) => Some(final_places(game)),
            (false, Some(_)) => penalties(game),
        };
        [standing, next, self.what_it_takes()].into_iter().flatten()
    }
}

/// The columns of a game's hands, which are wide enough for all of them.
struct RunningPoints<'a> {
    game: &'a Game,
    honba_width: usize,
    score_widths: Vec<usize>,
}

impl<'a> RunningPoints<'a> {
    fn new(game: &'a Game) -> Self {
        const USUAL_WIDTH: usize = 6;
        let hands = game.hands().iter();
        let score_width = |player| {
            let scores = hands.clone().map(|hand| hand.score(player));
            widest(scores.chain([game.first_score(player)])).max(USUAL_WIDTH)
        };
        Self {
            game,
            honba_width: widest(hands.clone().map(|hand| hand.deal().honba())),
            score_widths: game.players().map(score_width).collect(),
        }
    }

    /// The rows of these `hands`. The first run has the headings.
    fn rows(&self, hands: &[Played], is_first: bool) -> Table {
        let game = self.game;
        let column = |kind: fn(&str) -> Column, heading: &str, least: usize| {
            kind(if is_first { heading } else { "" }).at_least(heading.width().max(least))
        };
        let mut columns = vec![
            column(Column::words, "Hand", 0),
            column(Column::figures, "Honba", self.honba_width),
        ];
        let widths = game.players().zip(&self.score_widths);
        columns.extend(
            widths.map(|(player, &least)| column(Column::figures, game.name(player), least)),
        );
        columns.push(Column::words(""));

        let mut start = vec![Cell::default(); 2];
        start.extend(
            game.players()
                .map(|player| Text::faint(game.first_score(player)).into()),
        );
        start.push(Text::faint(format_args!("rules {}", in_brief(game.rules()))).into());
        let row = |hand: &Played| {
            let honba = Some(hand.deal().honba()).filter(|&honba| honba > 0);
            let mut row = vec![Cell::of(hand.deal()), Cell::maybe(honba)];
            row.extend(game.players().map(|player| Cell::of(hand.score(player))));
            row.push(told(game, hand).into());
            row
        };
        Table::new(
            columns,
            is_first
                .then_some(start)
                .into_iter()
                .chain(hands.iter().map(row)),
        )
    }
}

/// The most characters that any of these numbers takes.
fn widest(numbers: impl Iterator<Item = impl itoa::Integer>) -> usize {
    let width = |number| itoa::Buffer::new().format(number).len();
    numbers.map(width).max().unwrap_or_default()
}

impl Serialize for Sheet<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a, Outlook> {
            #[serde(flatten)]
            game: &'a Game,
            #[serde(flatten)]
            outlook: Option<Outlook>,
        }
        let game = self.game;
        let outlook = self.outlook.as_ref().map(|each| game.outlook_json(each));
        Json { game, outlook }.serialize(serializer)
    }
}

impl Answer for Sheet<'_> {
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        out.write_str(terminal::draw(&self.plain(), false).trim_end())
    }

    fn working(&self) -> Document {
        self.whole(true)
    }

    fn summary(&self) -> String {
        let game = self.game;
        let when = match game.next_deal() {
            Some(deal) => format!("at {deal}"),
            None => format!("over after {}", counted(game.hands().len() as u64, "hand")),
        };
        let standings = game.standings().into_iter();
        let scores = standings.map(|each| format!("{} {}", game.name(each.player()), each.score()));
        format!("{when}: {}", Vec::from_iter(scores).join(", "))
    }
}
