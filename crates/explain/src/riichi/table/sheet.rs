//! A game as an answer.

use std::fmt::{self, Write};

use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::table::{Game, Need, Played};
use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

use super::hand::hand_working;
use super::needs::what_it_takes;
use super::results::{final_places, results};
use super::words::{in_brief, name, next, told};
use crate::document::{Cell, Column, Document, Section, Table, Text};
use crate::{Answer, Buffer, terminal};

/// A game with everyone's running points, and then who deals next or the final places.
pub struct Sheet<'a> {
    game: &'a Game,
    needs: Option<Vec<Need>>,
    honba_width: usize,
    score_widths: Vec<usize>,
}

impl<'a> Sheet<'a> {
    /// It says what it takes in the last hand, or in any if it `has_needs`.
    pub fn new(game: &'a Game, has_needs: bool) -> Self {
        let needs = (has_needs || game.is_in_last_hand()).then(|| game.needs(&[]));
        let hands = game.hands().iter();
        let scores = |player| {
            hands
                .clone()
                .map(move |hand| hand.score(player))
                .chain([game.rules().start.into()])
        };
        Self {
            game,
            needs,
            honba_width: widest(hands.clone().map(|hand| hand.deal().honba())),
            score_widths: game
                .players()
                .map(|player| widest(scores(player)).max(6))
                .collect(),
        }
    }

    /// The cheapest win for each place, if the sheet says it.
    pub fn what_it_takes(&self) -> Option<Section> {
        what_it_takes(self.game, self.needs.as_ref()?)
    }

    /// The bare answer, before it is drawn.
    pub fn plain(&self) -> Document {
        let all_rows = self.running_points(self.game.hands(), true);
        Document::default()
            .with(all_rows)
            .with_all(self.ending(false).sections)
    }

    /// The bare answer or the working as text, in pieces, so that a long game is never drawn whole.
    pub fn text(&self, explains: bool, has_colour: bool) -> impl Iterator<Item = String> {
        const ROWS_AT_ONCE: usize = 256;
        let draw = move |document| terminal::draw(&document, has_colour);
        let (game, hands) = (self.game, self.game.hands());
        let explained = hands.iter().filter(move |_| explains);
        let workings = explained
            .map(move |hand| draw(Document::default().with(hand_working(game, hand))) + "\n");
        let (first, later) = hands.split_at(hands.len().min(ROWS_AT_ONCE));
        let runs = [(first, true)]
            .into_iter()
            .chain(later.chunks(ROWS_AT_ONCE).map(|run| (run, false)));
        let rows = runs.map(move |(run, is_first)| {
            draw(Document::default().with(self.running_points(run, is_first)))
        });
        workings
            .chain(rows)
            .chain(["\n".into(), draw(self.ending(explains))])
    }

    /// What follows the running points.
    fn ending(&self, explains: bool) -> Document {
        let game = self.game;
        let next = game
            .next_deal()
            .map(|deal| Section::from(next(game, &deal)));
        let standing = match explains {
            true => Some(results(game)),
            false => next.is_none().then(|| final_places(game)),
        };
        Document::default()
            .with_all(standing)
            .with_all(next)
            .with_all(self.what_it_takes())
    }

    /// The rows of these `hands`, in columns that fit all the game's. The first run has the headings.
    fn running_points(&self, hands: &[Played], is_first: bool) -> Table {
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
                .map(|_| Text::faint(game.rules().start).into()),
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
        struct Json<'a, Needs> {
            #[serde(flatten)]
            game: &'a Game,
            #[serde(skip_serializing_if = "Option::is_none")]
            needs: Option<Needs>,
        }
        let game = self.game;
        let named =
            |needs: &Vec<Need>| Vec::from_iter(needs.iter().map(|need| game.need_json(need)));
        let needs = self.needs.as_ref().map(named);
        Json { game, needs }.serialize(serializer)
    }
}

impl Answer for Sheet<'_> {
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        out.write_str(terminal::draw(&self.plain(), false).trim_end())
    }

    fn working(&self) -> Document {
        let game = self.game;
        Document::default()
            .with_all(game.hands().iter().map(|hand| hand_working(game, hand)))
            .with(self.running_points(game.hands(), true))
            .with_all(self.ending(true).sections)
    }

    fn summary(&self) -> String {
        let game = self.game;
        let when = match game.next_deal() {
            Some(deal) => format!("at {deal}"),
            None => format!("over after {}", counted(game.hands().len() as u64, "hand")),
        };
        let standings = game.standings().into_iter();
        let scores =
            standings.map(|each| format!("{} {}", name(game, each.player()), each.score()));
        format!("{when}: {}", Vec::from_iter(scores).join(", "))
    }
}
