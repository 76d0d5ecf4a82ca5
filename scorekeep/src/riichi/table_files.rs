//! `scorekeep riichi table` on its files, each of which is a sheet or a log.

use std::collections::HashSet;
use std::io::{self, Cursor, Read};
use std::mem;
use std::path::{Path, PathBuf};

use scorekeep_core::decoding::decode;
use scorekeep_core::text::{Piece, harmless};
use scorekeep_explain::riichi::table::{Sheet, unfinished_log};
use scorekeep_mahjong::riichi::GameFile;
use scorekeep_mahjong::riichi::table::TableRules;

use super::log_text;
use super::sums::Sums;
use super::table::{Games, answer, refuse_game};
use crate::args::Common;
use crate::input::{self, Input, READ_SIZE, Reads, Records};
use crate::job::usage;
use crate::output::{Flow, Output, Stop, Streams};

pub struct TableFiles {
    /// `-` is standard input.
    files: Vec<PathBuf>,
    /// Those that the user gave. Without any, a log has Tenhou's for as many players.
    rules: Option<TableRules>,
    has_needs: bool,
    common: Common,
}

impl TableFiles {
    pub fn new(
        files: Vec<PathBuf>,
        rules: Option<TableRules>,
        has_needs: bool,
        common: Common,
    ) -> Result<Self, Stop> {
        common.check()?;
        let mut seen = HashSet::new();
        let is_repeated =
            |file: &&PathBuf| file.canonicalize().is_ok_and(|path| !seen.insert(path));
        if let Some(file) = files.iter().find(is_repeated) {
            let file = file.display();
            return usage(&format!(
                "{file} is given twice, so its games would count twice"
            ));
        }
        Ok(Self {
            files,
            rules,
            has_needs,
            common,
        })
    }

    pub fn run(&self, streams: Streams) -> Flow {
        let mut output = self.common.output(streams, "");
        let mut sums = Sums::default();
        let mut files = self.files.iter();
        let outcome = files.try_for_each(|file| self.answer(file, &mut sums, &mut output));
        let outcome = outcome.and_then(|()| sums.finish(&mut output));
        output.close(outcome)
    }

    fn answer(&self, file: &Path, sums: &mut Sums, output: &mut Output) -> Flow {
        let mut stream = Input::stream(Some(file))?;
        output.set_source(stream.name());
        let progress = output.show_progress(stream.bytes_left());
        let start = self.start_of(&mut stream);
        let (start, kind) = start.map_err(|cause| output.unreadable(cause))?;
        let whole = Cursor::new(start).chain(stream);
        if kind == Some(GameFile::Log) {
            return self.answer_log(whole, sums, output);
        }
        let games = Games::new(
            self.rules.unwrap_or_default(),
            self.has_needs,
            mem::take(sums),
        );
        let mut sheet = Records::new(games, None, output.mode());
        let reads = Reads::new(progress.watch(whole), READ_SIZE, self.common.encoding);
        let answered = input::answer_reads(reads, &mut sheet, output);
        *sums = sheet.into_task().sums;
        answered
    }

    /// Reads no further than it takes to tell what the file is, since a pipe's writer may be waiting.
    fn start_of(&self, stream: &mut impl Read) -> io::Result<(Vec<u8>, Option<GameFile>)> {
        let mut start = vec![0; READ_SIZE];
        let mut length = 0;
        loop {
            let more = stream.read(&mut start[length..])?;
            length += more;
            let (text, _) = decode(&start[..length], self.common.encoding);
            if more == 0 || !Piece::new(&text).is_blank() {
                start.truncate(length);
                return Ok((start, GameFile::of(&text)));
            }
        }
    }

    fn answer_log(&self, file: impl Read, sums: &mut Sums, output: &mut Output) -> Flow {
        let log = match log_text::read(file, self.common.encoding, self.rules.as_ref(), output)? {
            Ok(log) => log,
            Err((error, place)) => return refuse_game(&error, &place, sums, output),
        };
        answer(&Sheet::new(log.game(), self.has_needs), output)?;
        log.notes()
            .iter()
            .try_for_each(|note| output.remark(note))?;
        let source = harmless(output.source());
        let note = || format!("{source}: {}", unfinished_log(log.game()));
        sums.add(log.game(), note, output)
    }
}
