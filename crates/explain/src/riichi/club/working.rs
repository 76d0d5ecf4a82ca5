//! How each player's sum comes about.

use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error, Name};
use scorekeep_mahjong::riichi::club::{KeptGame, PlayerFigures, Season};
use scorekeep_mahjong::riichi::table::Standing;

use crate::document::{Cell, Column, Document, Section, Table, Text};
use crate::riichi::table::{addends, ordinal, signed};

/// Every player's games, from first place down. The `season` must have kept them.
pub fn working(season: &Season) -> Document {
    let players = season.standings().players;
    Document::default().with_all(players.iter().map(|player| record(season, player)))
}

/// The same for one player.
pub fn working_for(season: &Season, name: &str) -> Result<Document, Error> {
    let (name, players) = (Name::new(name), season.standings().players);
    let number = season.find(&name);
    match players.iter().find(|player| Some(player.number) == number) {
        Some(player) => Ok(Document::default().with(record(season, player))),
        None => Err(Error::new(
            Code::Syntax,
            format!("{} has played no game", name.quoted()),
        )),
    }
}

/// One player's games, with each part of a result that they have had.
pub fn record(season: &Season, player: &PlayerFigures) -> Section {
    let games = season.games_of(player.number);
    let parts = addends(&Vec::from_iter(
        games.iter().map(|&(_, standing, _)| standing),
    ));
    let mut columns = vec![
        Column::words("Game"),
        Column::figures("Place"),
        Column::figures("Score"),
    ];
    columns.extend(parts.iter().map(|(heading, _)| Column::figures(heading)));
    columns.push(Column::figures("Result"));
    let row = |(game, standing, counts): &(&KeptGame, Standing, bool)| {
        let mut row = vec![
            Cell::of(&game.label),
            Cell::of(ordinal(standing.place())),
            Cell::of(standing.score()),
        ];
        row.extend(
            parts
                .iter()
                .map(|(_, part)| Cell::of(signed(part(standing)))),
        );
        let result = signed(standing.result());
        row.push(match counts {
            true => Text::strong(result).into(),
            false => Text::faint(format!("({result})")).into(),
        });
        row
    };
    let table = Table::new(columns, games.iter().map(row));
    let counting = games.iter().filter(|&&(.., counts)| counts).count() as u64;
    Section::titled(&player.name, &gloss(player, counting), table)
}

fn gloss(player: &PlayerFigures, counting: u64) -> String {
    let (sum, games) = (signed(player.sum), counted(player.games, "game"));
    let games = match counting < player.games {
        true => format!("the best {counting} of {games}"),
        false => games,
    };
    match player.place {
        Some(place) => format!(": {sum} from {games}, in place {place}"),
        None => format!(": {sum} from {games}, too few for a place"),
    }
}
