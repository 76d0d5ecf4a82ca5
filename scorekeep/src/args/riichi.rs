//! The arguments of `scorekeep riichi`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, Args, Subcommand};

use super::request::{
    Advising, Discarding, Forecasting, RequestOptions, Scope, Scoring, is_for_danger, is_no_yaku,
    is_rules, unlisted_but,
};
use super::{Common, Seating, Standings};

#[derive(Args)]
pub struct Riichi {
    #[command(subcommand)]
    pub question: Option<RiichiQuestion>,
    /// One hand or JSON request; without it, they are read from standard input
    #[arg(value_name = "HAND")]
    pub record: Vec<OsString>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub options: RequestOptions<Scoring>,
}

#[derive(Subcommand)]
pub enum RiichiQuestion {
    /// The payments for a number of han and fu, or for a limit
    #[command(after_help = "\
Examples:
  scorekeep riichi points 3 30                     a non-dealer's ron: 3900
  scorekeep riichi points 6 --tsumo --seat east    fu don't matter from 5 han
  scorekeep riichi points 2x yakuman --pao")]
    Points {
        /// The han and the fu, or mangan, haneman, baiman, sanbaiman, yakuman or 2x yakuman
        #[arg(value_name = "SIZE", required = true)]
        words: Vec<String>,
    },

    /// How many tiles each hand is from ready: 0 is ready, and -1 complete
    #[command(after_help = "\
Examples:
  scorekeep riichi shanten 123456789m1111p         prints 1
  scorekeep riichi shanten 245568m245568p77s --explain")]
    Shanten(Position),

    /// The tiles that bring each hand of 13 closer, and what its waits score
    #[command(after_help = "\
Examples:
  scorekeep riichi waits 234567m22345p67s --dora 8s --seen 55s
  scorekeep riichi waits '234567m22p78s (345p)' --river 9s1z")]
    Waits(Position),

    /// The best discards from each hand of 14; --explain has them all in a table
    #[command(after_help = "\
Examples:
  scorekeep riichi discard 245568m245568p77s --explain
  scorekeep riichi discard 2367m13458p22679s --against 9m1z4p8s5m")]
    Discard(Position<Discarding>),

    /// Each tile's chance of dealing in to a player in riichi, and why
    #[command(after_help = "\
Write a river as one word, and give each tile in sight once. --passed only
makes tiles safe, so give those under --seen or --river too. It knows nothing
of hands that are ready without riichi.

Examples:
  scorekeep riichi danger 2367m13458p22679s --against 9m4p --passed 3s --seen 3s
  scorekeep riichi danger 2367m13458p22679s --against 9m1z4p --against 7z2s6m")]
    #[command(args = unlisted_but(is_for_danger), arg = unlisted_strict())]
    Danger(Position<Discarding>),

    /// Each discard's chance of being ready and of winning, and its mean points
    #[command(after_help = "\
The odds are exact for one player alone: nobody else wins or deals in, and the player makes no
call. They choose when to declare riichi, so they take no yaku from the play. The shanten plus
twice the detours may be 5 at most.

Examples:
  scorekeep riichi odds 2367m13458p22679s --dora 1z --draws 12
  scorekeep riichi odds '2356m4478p1z (777z) 6s' --seen 14m --explain")]
    #[command(args = unlisted_but(is_no_yaku))]
    Odds(Position<Forecasting>),

    /// A whole game's score, from a sheet with a line for each hand, or from a log
    #[command(after_help = "\
A sheet:
  players Ana, Ben, Cy, Dee; rules tenhou          the first dealer first
  riichi Ben, Dee; Ben ron Ana 3 30                winner, discarder, han, fu
  Cy tsumo mangan                                  or a limit
  Ben tsumo 1000/2000                              or the points, without honba
  Dee tsumo 234567m22345p678s --dora 1m            or the tiles
  Ana ron Ben 2 40; Dee ron Ben yakuman pao Cy     several rons, and pao
  riichi Cy; draw Cy, Ana                          those who were ready
  nagashi Ben; draw
  abort
  chombo Dee
  penalty Cy 8                                     off the result
  end                                              time is up
  scores 41200 30000 20100 8700                    in place of all the hands
  undo                                             takes back a line

Examples:
  scorekeep riichi table                           type each hand as it ends
  scorekeep riichi table --continue night.txt      go on in an earlier sheet
  scorekeep riichi table week-*.txt                several files, and the sums
  scorekeep riichi table night.txt --rules club.toml --explain")]
    #[command(args = unlisted_but(is_rules), arg = unlisted_strict())]
    Table(Table),

    /// The discards that cost most in a finished game, from its log
    #[command(after_help = "\
The log is mjai or Tenhou's JSON. Every hand is replayed and audited first, under the rules tenhou
or tenhou-3p unless --rules gives others.

Examples:
  scorekeep riichi review game.json                sums up everyone
  scorekeep riichi review game.json --player Ana   her costliest discards
  scorekeep riichi review game.json --player Ana --html > ana.html")]
    #[command(args = unlisted_but(is_rules), arg = unlisted_strict())]
    Review(Review),

    /// Everyone's place over a night, a tournament or a season
    #[command(after_help = "\
A file is a table's sheet, a game log, or a spreadsheet in one of these layouts:
  Round,Table,Player,Score                         a row for each player
  East,Score,South,Score,West,Score,North,Score    a row for each game
  Game,Ana,Ben,Cy,Dee,Eve                          a column for each player

Examples:
  scorekeep riichi standings scores.xlsx --rules ema-2025
  scorekeep riichi standings night*.txt --best 10 --min-games 6 --html")]
    #[command(args = unlisted_but(is_rules))]
    Standings(Box<Standings>),

    /// Who sits where in a tournament, with cards and score forms to print
    #[command(after_help = "\
It seats up to 1000 players over up to 100 rounds.

Examples:
  scorekeep riichi seating 16 --rounds 5
  scorekeep riichi seating players.txt --rounds 4 --html > cards.html
  scorekeep riichi seating players.txt --rounds 4 --csv > scores.csv
  scorekeep riichi seating players.txt --after scores.csv")]
    #[command(args = unlisted_but(is_rules))]
    Seating(Box<Seating>),

    /// Rules as a TOML file, to change and give to --rules
    #[command(after_help = "\
Examples:
  scorekeep riichi rules ema-2025 > club.toml
  scorekeep riichi 234567m22345p678s --rules club.toml")]
    #[command(args = unlisted_but(is_rules))]
    Rules {
        /// A preset, or a file to print in full
        #[arg(value_name = "NAME")]
        name: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct Table {
    /// Sheets or game logs; without any, lines are read from standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Read this sheet and go on in it, adding each line from standard input
    #[arg(long = "continue", value_name = "FILE", conflicts_with = "files")]
    pub continued: Option<PathBuf>,
    /// Say what it takes to move up in any hand, and not only in the last
    #[arg(long)]
    pub needs: bool,
}

#[derive(Args)]
pub struct Review {
    /// The game's log; without it, the log is read from standard input
    #[arg(value_name = "LOG")]
    pub log: Option<PathBuf>,
    /// Review only this player
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Write a web page on which to step through each hand
    #[arg(long)]
    pub html: bool,
}

/// A hand in play, and the tiles in sight.
#[derive(Args)]
pub struct Position<S: Scope = Advising> {
    /// One hand or JSON request; without it, they are read from standard input
    #[arg(value_name = "HAND")]
    pub record: Vec<OsString>,
    #[command(flatten)]
    pub options: RequestOptions<S>,
}

/// For a subcommand that refuses it.
fn unlisted_strict() -> Arg {
    let option = Arg::new("strict").long("strict").global(true);
    option.action(ArgAction::SetTrue).hide(true)
}
