#![no_main]

// Whatever follows a first event is read as mjai.
libfuzzer_sys::fuzz_target!(|data: &[u8]| scorekeep_fuzz::read_log(
    r#"{"type":"start_game"}"#,
    data
));
