//! `scorekeep bowling`.

mod bulk;
mod grouping;
mod held_lines;
mod job;
mod leave;

use scorekeep_bowling::{Notation, Rules};
use scorekeep_explain::bowling::doubtful_marks;

use self::grouping::{Grouping, Written};
pub use self::job::work;
pub use self::leave::Leaves;
use crate::input::{Bulk, FindRecord, Record, Task};
use crate::output::{Flow, Mode, Output};
use crate::simd::Level;

pub struct Games {
    rules: Rules,
    notation: Option<Notation>,
    strict: bool,
    grouping: Grouping,
}

impl Games {
    pub fn new(rules: Rules, notation: Option<Notation>, strict: bool) -> Self {
        Self {
            rules,
            notation,
            strict,
            grouping: Grouping::new(rules, notation),
        }
    }
}

fn answer(written: &Written, strict: bool, output: &mut Output) -> Flow {
    let record = written.record;
    let game = match &written.game {
        Ok(game) => game,
        Err(error) => return output.refuse_record(error, record),
    };
    let completeness = game.require_complete();
    if strict && let Err(error) = completeness {
        let error = error.with_help("without --strict, it gets its score so far");
        return output.refuse_record(&error, record);
    }
    output.answer(game)?;
    if written.notation == Notation::Marks
        && let Some(doubt) = doubtful_marks(record.text, game.rules())
    {
        output.note(record.lines[0], &doubt)?;
    }
    match completeness {
        Ok(()) => Ok(()),
        Err(unfinished) => output.note(record.lines[0], &unfinished.to_string()),
    }
}

impl Task for Games {
    const PROMPT: &str = "Type a game on each line, such as X 7/ 9- or 10 7 3 9 0.";
    const RECORD: &str = "game";
    const FIND_RECORD: FindRecord = grouping::find_game;

    fn answer(&self, record: Record, output: &mut Output) -> Flow {
        let notation = self
            .notation
            .unwrap_or_else(|| self.rules.notation_of(record.text));
        answer(
            &Written::new(record, self.rules, notation),
            self.strict,
            output,
        )
    }

    #[inline(always)]
    fn line(&mut self, line: Record, output: &mut Output) -> Flow {
        self.grouping
            .line(line, &mut |written| answer(written, self.strict, output))
    }

    fn is_between_records(&self) -> bool {
        self.grouping.is_between_games()
    }

    fn end_record(&mut self, output: &mut Output) -> Flow {
        self.grouping
            .close(&mut |written| answer(written, self.strict, output))
    }

    fn afresh(&self) -> Option<Self> {
        Some(Self::new(self.rules, self.notation, self.strict))
    }

    fn bulk(&self, level: Level, mode: Mode) -> Option<Box<dyn Bulk>> {
        (self.rules == Rules::TENPIN && mode != Mode::Explain)
            .then(|| Box::new(bulk::WholeGames::new(level, mode, self.notation)) as _)
    }
}
