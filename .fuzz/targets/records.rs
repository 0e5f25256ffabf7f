#![no_main]

use qipan::input::Reader;
use qipan::tictactoe::{self, Record, Setting, Verdict};
use qipan_fuzz::{budget, show};

// Whatever is read is a game that play can reach, unless it was set up so.
libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for record in Record::read_each(&mut Reader::new(text), Setting::default()).into_iter().flatten().flatten() {
        assert!(record.moves().is_empty() || tictactoe::judge(record.end()).verdict() != Verdict::Invalid);
        tictactoe::review(&record, &budget()).iter().for_each(show);
    }
});
