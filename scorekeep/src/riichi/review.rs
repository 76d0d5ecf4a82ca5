//! `scorekeep riichi review`.

use std::path::PathBuf;

use scorekeep_explain::riichi::review::{Length, report};
use scorekeep_mahjong::riichi::log::Log;
use scorekeep_mahjong::riichi::review::Review;
use scorekeep_mahjong::riichi::table::TableRules;

use super::{log_text, rules_file};
use crate::args::{self, Common, Riichi};
use crate::input::{END_OF_INPUT, Input};
use crate::job::usage;
use crate::output::{self, Flow, Mode, Output, Place, Stop, Streams};

pub struct GameReview {
    file: Option<PathBuf>,
    player: Option<String>,
    /// Those that the user gave.
    rules: Option<TableRules>,
    is_html: bool,
    common: Common,
}

impl GameReview {
    pub fn new(review: args::Review, args: Riichi) -> Result<Self, Stop> {
        let mut common = args.common;
        common.check()?;
        let of_a_hand = args
            .options
            .given
            .iter()
            .copied()
            .filter(|&name| name != "rules");
        let of_a_stream = [(common.strict, "strict"), (common.keep_going, "keep_going")];
        let of_a_stream = of_a_stream
            .into_iter()
            .filter_map(|(is_on, name)| is_on.then_some(name));
        if let Some(name) = of_a_hand.chain(of_a_stream).next() {
            let option = name.replace('_', "-");
            return usage(&format!(
                "`review` takes no --{option}: it reads one game's log"
            ));
        }
        if !args.record.is_empty() || review.log.is_some() && common.file.is_some() {
            return usage("`review` takes one log, and no hand");
        }
        if review.html && common.mode() != Mode::Bare {
            return usage("choose one of --html, --explain and --json");
        }
        let rules = args.options.rules.as_deref();
        Ok(Self {
            file: review.log.or(common.file.take()),
            player: review.player,
            rules: rules.map(|name| rules_file::load(Some(name))).transpose()?,
            is_html: review.html,
            common,
        })
    }

    pub fn run(&self, streams: Streams) -> Flow {
        let stream = Input::stream(self.file.as_deref())?;
        let mut output = self.common.output(streams, stream.name());
        if stream.is_terminal() {
            output.prompt(&format!(
                "Paste a game's log, and then press {END_OF_INPUT}."
            ))?;
        }
        let read = log_text::read(
            stream,
            self.common.encoding,
            self.rules.as_ref(),
            &mut output,
        );
        let outcome = read.and_then(|read| match read {
            Ok(log) => self.answer(&log, &mut output),
            Err((error, place)) => output.refuse(&error, &place),
        });
        output.close(outcome)
    }

    fn answer(&self, log: &Log, output: &mut Output) -> Flow {
        let players = match &self.player {
            Some(name) => {
                let player = log.player(name);
                vec![player.map_err(|error| Stop::Usage(output::in_one_line(&error)))?]
            }
            None => log.game().players().collect(),
        };
        log.notes()
            .iter()
            .try_for_each(|note| output.remark(note))?;
        let turns = players.iter().map(|&player| log.turns(player).len());
        let progress = output.show_steps(turns.sum());
        let review = |&player| Review::with_progress(log, player, || progress.step());
        let reviews: Vec<Review> = match players.iter().map(review).collect() {
            Ok(reviews) => reviews,
            Err(error) => return output.refuse(&error, &Place::bare(0, 1)),
        };
        let text = match output.mode() {
            Mode::Json => return reviews.iter().try_for_each(|review| output.json(review)),
            _ if self.is_html => report(log, &reviews, Length::Steps).html(),
            Mode::Bare => report(log, &reviews, Length::Short).into_text(false),
            Mode::Explain => report(log, &reviews, Length::Full).into_text(output.has_colour()),
        };
        output.answers().push(text.as_bytes());
        Ok(())
    }
}
