#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| scorekeep_fuzz::read_sheet(data));
