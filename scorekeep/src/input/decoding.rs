//! Puts the decoder before a game, which then sees only UTF-8.

use scorekeep_core::decoding::{Decoder, Encoding};

use super::{Bulk, Consumer};
use crate::output::{Flow, Output};

pub struct Decoding {
    game: Box<dyn Consumer>,
    decoder: Decoder,
    is_declared: bool,
    /// If so, the decoder holds nothing back.
    is_after_line_feed: bool,
}

impl Decoding {
    pub fn new(game: Box<dyn Consumer>, declared: Option<Encoding>) -> Self {
        Self {
            game,
            decoder: Decoder::new(declared),
            is_declared: declared.is_some(),
            is_after_line_feed: true,
        }
    }

    fn pass_on(&mut self, bytes: &[u8], is_last: bool, output: &mut Output) -> Flow {
        let fed = self.game.feed(self.decoder.feed(bytes, is_last), output);
        // A wrong guess may be the cause of an error, so it is told after one too.
        if let Some(encoding) = self.decoder.take_guess() {
            output.guessed(encoding)?;
        }
        fed
    }
}

impl Consumer for Decoding {
    fn prompt(&self) -> &'static str {
        self.game.prompt()
    }

    fn start(&mut self, output: &mut Output) -> Flow {
        self.game.start(output)
    }

    fn read_size(&self) -> usize {
        self.game.read_size()
    }

    fn feed(&mut self, bytes: &[u8], output: &mut Output) -> Flow {
        if let Some(&last) = bytes.last() {
            self.is_after_line_feed = last == b'\n';
        }
        self.pass_on(bytes, false, output)
    }

    fn finish(&mut self, output: &mut Output) -> Flow {
        self.pass_on(&[], true, output)?;
        self.game.finish(output)
    }

    fn pause(&mut self, output: &mut Output) -> Flow {
        self.game.pause(output)
    }

    fn whole(&mut self, text: &str, output: &mut Output) -> Flow {
        self.game.whole(text, output)
    }

    /// Other threads take a file's bytes as they are, which a declared encoding may not allow.
    fn bulk(&self) -> Option<Box<dyn Bulk>> {
        self.game.bulk().filter(|_| !self.is_declared)
    }

    fn skip(&mut self, lines: u64) -> bool {
        self.is_after_line_feed && self.game.skip(lines)
    }
}
