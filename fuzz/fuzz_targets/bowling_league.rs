#![no_main]

use std::ops::ControlFlow;

use scorekeep_bowling::league::Rules;
use scorekeep_explain::document::Report;
use scorekeep_explain::league::{Sheet, working};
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
        let mut divisions = season
            .teams
            .chunk_by(|one, next| one.division == next.division);
        assert!(divisions.all(|teams| teams.is_sorted_by_key(|team| team.place)));
        for played in season.weeks.iter().flat_map(|week| &week.matches) {
            if let [one, other] = &played.teams[..] {
                assert!(one.won + one.lost == other.won + other.lost && one.won <= other.lost);
            }
        }
        let record = season
            .bowlers
            .first()
            .map(|first| Sheet::Record(first.bowler.to_string()));
        let mut drawn = Report::from(working(&season)).into_text(false);
        for sheet in [Sheet::Standings, Sheet::Recaps, Sheet::SeasonEnd]
            .into_iter()
            .chain(record)
        {
            let report = sheet.report(&season).unwrap();
            assert!(!report.html().contains("<script"));
            drawn += &(report.into_text(false) + &sheet.csv(&season).unwrap());
        }
        assert!(!drawn.contains('\x1b'));
    }
});
