//! `bench/run compare-riichi`: every part of the answer against riichienv-core's.

use std::collections::BTreeMap;

use anyhow::Result;
use scorekeep_bench::wins::{self, Mix, RULES, Win};
use scorekeep_mahjong::Code;
use scorekeep_mahjong::riichi::{Rules, Yaku};

use super::answer::CommonScore;
use super::disagreement::Disagreement;
use super::riichienv;
use crate::report::Report;

pub const WINS: usize = 5_000_000;

#[derive(Default)]
struct Findings {
    agreed: usize,
    agreed_on_no_yaku: usize,
    /// The count of each kind, and its first example.
    disagreements: BTreeMap<Disagreement, (usize, String)>,
    wins_by_yaku: BTreeMap<usize, usize>,
}

pub fn run(count: usize, report: &mut Report) -> Result<()> {
    let mut findings = Findings::default();
    let for_three = count / 5;
    for (rules, count) in [(RULES, count - for_three), (Rules::MAJSOUL_3P, for_three)] {
        println!("{count} wins under {}", rules.name());
        for win in wins::generate(Mix::Thorough, rules).take(count) {
            findings.add(&win, &rules);
        }
    }
    findings.print(report);
    let is_settled = !findings
        .disagreements
        .contains_key(&Disagreement::Unclassified);
    report.target("No unclassified disagreement", is_settled);
    Ok(())
}

impl Findings {
    fn add(&mut self, win: &Win, rules: &Rules) {
        let score = win.score(rules);
        let theirs = riichienv::answer(win, rules.players());
        let ours = score.as_ref().map(CommonScore::from);
        for &yaku in ours.iter().flat_map(|ours| &ours.yaku) {
            *self.wins_by_yaku.entry(yaku as usize).or_default() += 1;
        }
        let kind = match (&score, &theirs) {
            (Err(error), None) if error.code() == Code::NoYaku => {
                self.agreed_on_no_yaku += 1;
                return;
            }
            (Ok(_), Some(theirs)) if ours.as_ref() == Ok(theirs) => {
                self.agreed += 1;
                return;
            }
            (Ok(score), Some(theirs)) => Disagreement::classify(win, score, theirs),
            _ => Disagreement::Unclassified,
        };
        let example = || {
            format!(
                "    scorekeep riichi {win} --rules {}\n    scorekeep:      {}\n    riichienv-core: {}",
                rules.name(),
                ours.map_or_else(ToString::to_string, |ours| ours.to_string()),
                theirs.map_or("no win".into(), |theirs| theirs.to_string()),
            )
        };
        let (count, _) = self
            .disagreements
            .entry(kind)
            .or_insert_with(|| (0, example()));
        *count += 1;
    }

    fn print(&self, report: &mut Report) {
        println!(
            "\n{} have the same points, payments, han, fu and yaku",
            self.agreed
        );
        println!(
            "{} are refused by both, for want of a yaku",
            self.agreed_on_no_yaku
        );
        for (kind, (count, example)) in &self.disagreements {
            println!("\n{count} differ: {}\n{example}", kind.explanation());
        }
        let table = report.table("How often each yaku came up", ["Yaku", "Wins"]);
        // Renhou is claimed too, but it is no yaku to the peer or under these rules.
        for &yaku in Yaku::ALL.iter().filter(|&&yaku| yaku != Yaku::Renhou) {
            let wins = self.wins_by_yaku.get(&(yaku as usize)).unwrap_or(&0);
            table.row([yaku.id(), &wins.to_string()]);
        }
    }
}
