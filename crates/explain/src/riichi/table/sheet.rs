//! A game as an answer.

use std::fmt::{self, Write};

use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::table::{Game, Need, Played};
use serde::{Serialize, Serializer};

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
}

impl<'a> Sheet<'a> {
    /// It says what it takes in the last hand, or in any if it `has_needs`.
    pub fn new(game: &'a Game, has_needs: bool) -> Self {
        let needs = (has_needs || game.is_in_last_hand()).then(|| game.needs(&[]));
        Self { game, needs }
    }

    /// The cheapest win for each place, if the sheet says it.
    pub fn what_it_takes(&self) -> Option<Section> {
        what_it_takes(self.game, self.needs.as_ref()?)
    }

    /// The bare answer, before it is drawn.
    pub fn plain(&self) -> Document {
        let game = self.game;
        let standing = match game.next_deal() {
            Some(deal) => next(game, &deal).into(),
            None => final_places(game),
        };
        Document::default()
            .with(self.running_points())
            .with(standing)
            .with_all(self.what_it_takes())
    }

    fn running_points(&self) -> Section {
        let game = self.game;
        let mut columns = vec![Column::words("Hand"), Column::figures("Honba")];
        let of_player = |player| Column::figures(&name(game, player)).at_least(6);
        columns.extend(game.players().map(of_player));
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
        let rows = [start].into_iter().chain(game.hands().iter().map(row));
        Table::new(columns, rows).into()
    }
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
            .with(self.running_points())
            .with(results(game))
            .with_all(game.next_deal().map(|deal| next(game, &deal)))
            .with_all(self.what_it_takes())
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
