#![no_main]

use scorekeep_explain::riichi::table::Sheet;
use scorekeep_explain::{Answer, terminal};
use scorekeep_fuzz::parse;
use scorekeep_mahjong::riichi::table::{Game, TableRules};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let choice = data.first().copied().map_or(0, usize::from);
    let rules = TableRules::PRESETS[choice % TableRules::PRESETS.len()];
    let Some(game) = parse(data, |sheet| Game::from_sheet(sheet, &rules)) else {
        return;
    };
    let points: i64 = game.players().map(|player| game.score(player)).sum();
    let start = i64::from(game.rules().start) * i64::from(game.rules().players());
    assert_eq!(points + 1000 * game.sticks() as i64, start);
    assert_eq!(
        Game::from_sheet(&game.to_sheet(), &rules).as_ref(),
        Ok(&game)
    );

    let working = terminal::draw(&Sheet::new(&game, choice == 0).working(), false);
    assert!(!working.contains(|letter: char| letter.is_control() && letter != '\n'));
});
