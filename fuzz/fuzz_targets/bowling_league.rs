#![no_main]

use std::ops::ControlFlow;

use scorekeep_bowling::league::Rules;
use scorekeep_explain::document::Report;
use scorekeep_explain::league::{figures, sheet, working};
use scorekeep_sheets::{Reader, SeasonFiles};

// The input is a rules file, a zero byte, and a file of scores.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (rules, scores) = data.split_at(
        data.iter()
            .position(|&byte| byte == 0)
            .map_or(0, |at| at + 1),
    );
    let text = String::from_utf8_lossy(rules).replace('\0', "");
    let rules = Rules::from_toml(&text).unwrap_or_else(|error| {
        assert!(error.span().is_none_or(|span| text.get(span).is_some()));
        Rules::default()
    });
    assert_eq!(Rules::from_toml(&rules.to_toml()).as_ref(), Ok(&rules));

    let mut files = SeasonFiles::default();
    files.start("week1.csv");
    let _unreadable = Reader::under(rules.variant)
        .for_league()
        .read(scores, |finding| {
            files.take(finding);
            ControlFlow::Continue(())
        });
    if let Ok((season, _)) = files.season(&rules, None) {
        assert!(season.teams.is_sorted_by_key(|team| team.place));
        let sheet = sheet(&season);
        assert!(!sheet.html().contains("<script"));
        let drawn = [sheet, Report::from(working(&season))].map(|report| report.into_text(false));
        assert!(!(drawn.concat() + &figures(&season).csv()).contains('\x1b'));
    }
});
