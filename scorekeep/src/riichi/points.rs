//! `scorekeep riichi points`, whose one record is its arguments.

use scorekeep_explain::riichi::Points;
use scorekeep_mahjong::riichi::Size;

use super::Defaults;
use crate::input::{Record, Task};
use crate::output::{Flow, Output};

pub struct HanAndFu {
    pub size: Size,
    pub defaults: Defaults,
}

impl Task for HanAndFu {
    const PROMPT: &str = "";
    const RECORD: &str = "han and fu";

    fn answer(&self, record: Record, output: &mut Output) -> Flow {
        let context = self.defaults.context().cloned();
        let points = context.and_then(|context| Points::new(self.size, context));
        let doubts = points.as_ref().map_or(Vec::new(), Points::doubts);
        output.outcome(points, record)?;
        doubts.iter().try_for_each(|doubt| output.remark(doubt))
    }
}
