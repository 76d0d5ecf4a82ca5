//! What the fuzz targets share.

use std::ops::ControlFlow;

use scorekeep_bowling::{Error, Rules};
use scorekeep_mahjong::riichi::{discards, log::Log, table::TableRules};
use scorekeep_sheets::{Finding, Kind, League, Reader};

/// Runs one of `commands` on every path. Of `data`, the first byte picks the command and the
/// second the size of the reads. If the third is 255, the rest is repeated to `long` bytes, which
/// the bulk path needs, and the command stops at its first error.
pub fn run_command(commands: &[&str], long: usize, data: &[u8]) {
    if let [command, cut, repeat, input @ ..] = data {
        let command = commands[usize::from(*command) % commands.len()];
        let (command, input) = match *repeat {
            u8::MAX => (
                commands[0].into(),
                input.repeat(1 + long / (input.len() + 1)),
            ),
            _ => (format!("{command} --keep-going"), input.to_vec()),
        };
        scorekeep::twins::assert_all_paths_agree(&command, &input, &[usize::from(*cut), 700]);
    }
}

/// Parses the input in `data` as a library's user would. An error must point into the text.
pub fn parse<T>(data: &[u8], parser: impl Fn(&str) -> Result<T, Error>) -> Option<T> {
    let text = String::from_utf8_lossy(data.get(3..)?);
    let points_into_text = |error: &Error| error.span().is_none_or(|span| text.get(span).is_some());
    parser(&text)
        .inspect_err(|error| assert!(points_into_text(error)))
        .ok()
}

/// Audits a log that has this `start`. Of `data`, the first byte picks the rules, and the rest of the
/// log starts at the fourth. Any position in a log that passes must be one that the advice takes.
pub fn read_log(start: &str, data: &[u8]) {
    let Some((head, rest)) = data.split_at_checked(3) else {
        return;
    };
    let rules = TableRules::PRESETS.get(usize::from(head[0]));
    let whole = [head, start.as_bytes(), rest].concat();
    let Some(log) = parse(&whole, |text| Log::read(text, rules)) else {
        return;
    };
    for turn in log.game().players().flat_map(|player| log.turns(player)) {
        let (view, rules) = (turn.view, &log.game().rules().scoring);
        discards(
            &view.hand().unwrap(),
            &view.situation(),
            &view.seen(),
            rules,
        )
        .unwrap();
    }
}

/// Reads a file into statistics. Of `data`, the first byte picks the variant, and the file starts at the fourth.
pub fn read_sheet(data: &[u8]) {
    let [variant, _, _, file @ ..] = data else {
        return;
    };
    let (_, rules) = Rules::VARIANTS[usize::from(*variant) % Rules::VARIANTS.len()];
    let (mut league, mut pins) = (League::default(), 0);
    let _unreadable = Reader::under(rules).read(file, |finding| {
        match finding {
            Finding::Score(entry) => {
                assert!(entry.total <= Some(rules.best_game()));
                league.add(entry);
                let counts = entry.kind == Kind::Bowled
                    && !entry.is_repeat
                    && entry.card.is_none_or(|card| card.game().is_complete());
                pins += entry.total.filter(|_| counts).map_or(0, u64::from);
            }
            Finding::Fault(fault) => assert!(
                fault
                    .error
                    .span()
                    .is_none_or(|span| fault.text.get(span).is_some())
            ),
            _ => {}
        }
        ControlFlow::Continue(())
    });
    let stats = || league.bowlers().iter().map(|bowler| bowler.stats());
    assert_eq!(stats().map(|stats| stats.pins()).sum::<u64>(), pins);
    assert!(stats().all(|stats| stats.low() <= stats.average() && stats.average() <= stats.high()));
}
