#![no_main]

use scorekeep_fuzz::parse;
use scorekeep_mahjong::riichi::table::TableRules;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some(rules) = parse(data, TableRules::from_toml) {
        assert_eq!(TableRules::from_toml(&rules.to_toml()), Ok(rules));
    }
});
