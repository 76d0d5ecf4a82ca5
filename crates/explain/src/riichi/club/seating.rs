//! Who sits where: the rounds for the wall, a card for each player and a score form for each table.

use scorekeep_core::Name;
use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::club::{Entrant, NamedRound, Round, Season, Tournament};
use scorekeep_mahjong::riichi::table::TableRules;

use crate::csv;
use crate::document::{Cell, Column, Layout, Part, Report, Section, Table, Text};
use crate::words::listed;

/// From the first dealer's.
pub const SEATS: [&str; 4] = ["East", "South", "West", "North"];

/// Whether anyone meets twice, and how often.
pub fn repeats(repeats: usize) -> String {
    match repeats {
        0 => "no two players meet twice".into(),
        1 => "1 meeting is a repeat, as no seating was found without one".into(),
        _ => format!("{repeats} meetings are repeats, as no seating was found with fewer"),
    }
}

/// The notes on a round that is seated by the standings: who is not in them, and who is not in it.
pub fn comings_and_goings(tournament: &Tournament, season: &Season) -> Vec<String> {
    let newcomer = |name: &Name| {
        format!(
            "{} has played no game, and is seated as with a sum of 0",
            name.quoted()
        )
    };
    let mut notes = Vec::from_iter(tournament.newcomers(season).iter().map(newcomer));
    let left_out = Vec::from_iter(tournament.left_out(season).into_iter().map(Name::quoted));
    notes.extend((!left_out.is_empty()).then(|| {
        format!(
            "of those who have played, the list leaves out {}",
            listed(&left_out)
        )
    }));
    notes
}

/// A tournament, with what its papers say of it.
pub struct SeatingSheet<'a> {
    /// It may be empty.
    pub name: &'a str,
    /// The rounds to show.
    pub tournament: &'a Tournament,
    /// They say what a table's scores must add up to.
    pub rules: &'a TableRules,
}

impl SeatingSheet<'_> {
    /// Each round's tables.
    pub fn rounds(&self) -> Report {
        let rounds = self
            .tournament
            .named_rounds()
            .map(|round| self.round(&round));
        let mut remark = repeats(self.tournament.repeats) + ".";
        remark[..1].make_ascii_uppercase();
        self.report()
            .with(Part::new("rounds", "", rounds).with_remark([remark]))
    }

    /// The rounds, then the cards and then the score forms, each from a new page.
    pub fn papers(&self) -> Report {
        self.rounds().with(self.cards()).with(self.forms())
    }

    /// A row for each seat, in which to write its score for the standings.
    pub fn csv(&self) -> String {
        let columns = ["Round", "Table", "Seat", "Player", "Score", "Penalty"].map(Column::words);
        let rows =
            self.tournament
                .named_rounds()
                .flat_map(|NamedRound { round, tables, .. }| {
                    (1..)
                        .zip(tables)
                        .flat_map(move |(table, players): (usize, _)| {
                            SEATS.into_iter().zip(players).map(move |(seat, player)| {
                                let filled = [
                                    Cell::of(round),
                                    Cell::of(table),
                                    Cell::of(seat),
                                    Cell::of(player),
                                ];
                                with_blanks(filled, 2)
                            })
                        })
                });
        csv::long_file(&columns, rows)
    }

    fn report(&self) -> Report {
        let rounds = &self.tournament.rounds;
        let present = |round: &Round| round.tables.iter().flatten().count() + round.out.len();
        let players = counted(
            rounds.iter().map(present).max().unwrap_or(0) as u64,
            "player",
        );
        let subtitle = format!("{players}, {}", counted(rounds.len() as u64, "round"));
        let name = Some(self.name.trim()).filter(|name| !name.is_empty());
        Report::new(name.unwrap_or("Seating"), &subtitle)
    }

    fn round(&self, round: &NamedRound) -> Section {
        let seats = SEATS[..self.rules.players().into()].iter();
        let mut columns = vec![Column::figures("Table")];
        columns.extend(seats.map(|seat| Column::words(seat).at_least(self.name_width())));
        let row = |(table, players): (usize, &Vec<&Entrant>)| {
            let table = Cell::from(Text::strong(table));
            Vec::from_iter([table].into_iter().chain(players.iter().map(Cell::of)))
        };
        let table = Table::new(columns, (1..).zip(&round.tables).map(row));
        let section = Section::titled(&format!("Round {}", round.round), "", table);
        match Vec::from_iter(round.out.iter().map(ToString::to_string)) {
            out if out.is_empty() => section,
            out => section.and(format!("Sitting out: {}", listed(&out))),
        }
    }

    /// So that the rounds line up, within a terminal's width.
    fn name_width(&self) -> usize {
        const WIDEST: usize = 16;
        let names = self.tournament.players.iter();
        let longest = names.map(|name| name.to_string().chars().count()).max();
        longest.unwrap_or(0).min(WIDEST)
    }

    fn cards(&self) -> Part {
        let Tournament {
            players,
            rounds,
            first_round,
            ..
        } = self.tournament;
        let mut rows = vec![Vec::new(); players.len()];
        for (number, round) in (*first_round..).zip(rounds) {
            for (table, seated) in (1_usize..).zip(&round.tables) {
                for (seat, &player) in SEATS.iter().zip(seated) {
                    let filled = [Cell::of(number), Text::strong(table).into(), Cell::of(seat)];
                    rows[player].push(with_blanks(filled, 2));
                }
            }
            for &player in &round.out {
                let filled = [Cell::of(number), Cell::of("–"), Text::faint("out").into()];
                rows[player].push(with_blanks(filled, 2));
            }
        }
        let card = |(player, rows): (&Entrant, Vec<Vec<Cell>>)| {
            let columns = ["Round", "Table", "Seat", "Score", "Result"].map(Column::words);
            Section::titled(&called(player), "", Table::new(columns, rows))
        };
        let cards = players
            .iter()
            .zip(rows)
            .filter(|(_, rows)| !rows.is_empty());
        Part::new("cards", "Players' cards", cards.map(card)).with_layout(Layout::Cards)
    }

    fn forms(&self) -> Part {
        let forms =
            self.tournament
                .named_rounds()
                .flat_map(|NamedRound { round, tables, .. }| {
                    let tables = (1..).zip(tables);
                    tables.map(move |(table, players)| self.form(round, table, &players))
                });
        Part::new("forms", "Score forms", forms).with_layout(Layout::Forms)
    }

    fn form(&self, round: u64, table: usize, players: &[&Entrant]) -> Section {
        let columns = ["Seat", "Player", "Final score", "Penalty", "Signed"].map(Column::words);
        let row = |(seat, player): (&&str, &&Entrant)| {
            with_blanks([Cell::of(seat), Cell::of(called(player))], 3)
        };
        let mut form = Table::new(columns, SEATS.iter().zip(players).map(row));
        let sum = [
            Cell::default(),
            Cell::of("Adds up to"),
            Cell::of(self.rules.total()),
        ];
        form.total = Some(with_blanks(sum, 2));
        Section::titled(&format!("Round {round}, table {table}"), "", form)
    }
}

/// A number alone would not read as a player on their own card.
fn called(player: &Entrant) -> String {
    match player {
        Entrant::Number(number) => format!("Player {number}"),
        Entrant::Name(name) => name.clone(),
    }
}

fn with_blanks(filled: impl IntoIterator<Item = Cell>, blanks: usize) -> Vec<Cell> {
    let blanks = std::iter::repeat_n(Cell::default(), blanks);
    filled.into_iter().chain(blanks).collect()
}
