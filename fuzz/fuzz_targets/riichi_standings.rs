#![no_main]

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use scorekeep_explain::document::Report;
use scorekeep_explain::riichi::club::{figures, standings, working};
use scorekeep_mahjong::riichi::club::{Counting, Season};
use scorekeep_mahjong::riichi::table::TableRules;
use scorekeep_sheets::Finding;
use scorekeep_sheets::club::{ClubFiles, read_players};

// The input is a byte that chooses the rules and the games that count, and then a file.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, file)) = data.split_first() else {
        return;
    };
    let rules = TableRules::PRESETS[usize::from(choice) % TableRules::PRESETS.len()];
    let best = NonZeroUsize::new(usize::from(choice >> 6));
    let season = Season::new(Counting { best, min_games: 2 }).keeping_games();
    let check = |finding: Finding| {
        if let Finding::Fault(fault) = finding {
            assert!(
                fault
                    .error
                    .span()
                    .is_none_or(|span| fault.text.get(span).is_some())
            );
        }
        ControlFlow::Continue(())
    };
    let _unreadable = read_players(file, None, check);
    let mut files = ClubFiles::new(season, rules);
    let _unreadable = files.read("night.csv", file, check);
    files.doubtful_names();

    let season = files.season();
    for game in season.games() {
        let has_each_once = |&(player, _): &(usize, _)| {
            game.seats.iter().filter(|seat| seat.0 == player).count() == 1
        };
        assert!(game.seats.iter().all(has_each_once));
    }
    let sheet = standings(season, "");
    assert!(!sheet.html().contains("<script"));
    let drawn = [sheet, Report::from(working(season))].map(|report| report.into_text(false));
    assert!(!(drawn.concat() + &figures(season).csv()).contains('\x1b'));
});
