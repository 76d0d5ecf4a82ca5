//! The first screen waits for this module, so it holds nothing else.

use scorekeep_screens::bowling;

scorekeep_engines::questions! {
    variants => bowling::variants,
    scoreboard => bowling::scoreboard,
    score_line => bowling::score_line,
    arithmetic => bowling::arithmetic,
    knock => bowling::knock,
    correct => bowling::correct,
    read_game => bowling::read,
    export_games => bowling::export,
    statistics => bowling::statistics,
}
