#![no_main]

use scorekeep_fuzz::{parse, run_command};
use scorekeep_mahjong::Error;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Request, Rules};

const COMMANDS: [&str; 5] = [
    "riichi odds --json --draws 3 --detours 0",
    "riichi odds --explain --draws 2 --dora 4z0p",
    "riichi discard --json",
    "riichi waits --explain",
    "riichi odds --draws 2 --rules tenhou-3p --kita 1",
];

/// The input is a request, or a bare hand.
fn request(text: &str) -> Result<Request, Error> {
    if text.starts_with('{') {
        return Request::from_json(text);
    }
    let mut request = Request::default();
    request.hand = Some(text.into());
    Ok(request)
}

/// The odds must be chances, and agree with the counts of `discard`.
fn check(request: &Request) -> Result<(), Error> {
    let hand = request.hand()?;
    let Context {
        situation,
        seen,
        mut horizon,
        rules,
    } = Context::of(request, &Rules::TENHOU)?;
    horizon.draws.get_or_insert(3);
    let odds = riichi::odds(&hand, &situation, &seen, &rules, horizon)?;
    let counts = riichi::discards(&hand, &situation, &seen, &rules);
    for choice in odds.choices() {
        let figures = choice.figures();
        assert!(0.0 <= figures.win() && figures.win() <= figures.ready() + 1e-12);
        assert!(figures.points().is_finite() && (figures.points() > 0.0) == (figures.win() > 0.0));
        if let Some(tile) = choice.discard() {
            let mut counted = counts.iter().flat_map(|counts| counts.discards());
            let same = counted.find(|each| each.tile().plain() == tile.plain());
            let waits = same.map(|each| (each.waits().shanten(), each.waits().left()));
            assert_eq!(waits, Some((choice.shanten(), choice.left())));
        }
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some(request) = parse(data, request) {
        let _refused = check(&request);
        run_command(&COMMANDS, 0, data);
    }
});
