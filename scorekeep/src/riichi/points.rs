//! `scorekeep riichi points`, whose one record is its arguments.

use scorekeep_explain::riichi::Points;

use super::Defaults;
use crate::input::{Record, Task};
use crate::output::{Flow, Report};

pub struct HanAndFu {
    pub han: u32,
    pub fu: Option<u32>,
    pub defaults: Defaults,
}

impl Task for HanAndFu {
    const PROMPT: &str = "";
    const RECORD: &str = "han and fu";

    fn answer(&self, record: Record, report: &mut Report) -> Flow {
        let context = self.defaults.context().cloned();
        let points = context.and_then(|context| Points::new(self.han, self.fu, context));
        report.outcome(points, record)
    }
}
