#![no_main]

// Whatever follows a first key of Tenhou's is read as its JSON.
libfuzzer_sys::fuzz_target!(|data: &[u8]| scorekeep_fuzz::read_log(r#"{"title":[],"#, data));
