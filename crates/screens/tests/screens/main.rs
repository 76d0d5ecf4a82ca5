//! Each screen's questions, asked in JSON as the page asks them.

mod asking;
mod bowling;
mod club;
mod league;
mod league_season;
mod one_suit;
mod review;
mod riichi;
mod shelf;
mod table;
