use std::borrow::Cow;

use scorekeep_core::Error;
use scorekeep_core::text::Piece;
use scorekeep_explain::Answer;
use scorekeep_explain::riichi::comment_note;
use scorekeep_mahjong::riichi::fields::{Context, id_in};
use scorekeep_mahjong::riichi::{Hand, Request, Rules};

use crate::input::Record;
use crate::output::{Flow, Mode, Output};

/// The options, which are the defaults for every record.
#[derive(Clone)]
pub struct Defaults {
    request: Request,
    pub(super) rules: Rules,
    /// An option that breaks a rule is the fault of each record that does not replace it.
    context: Result<Context, Error>,
}

impl Defaults {
    pub fn new(request: Request, rules: Rules) -> Self {
        Self {
            context: Context::of(&request, &rules),
            request,
            rules,
        }
    }

    /// The context of a bare hand.
    pub(super) fn context(&self) -> Result<&Context, Error> {
        self.context.as_ref().map_err(Error::clone)
    }

    /// Reports what `ask` makes of the request in `record`, or of its bare hand.
    pub(super) fn answer<A: Answer>(
        &self,
        record: Record,
        output: &mut Output,
        ask: impl FnOnce(Asked) -> Result<A, Error>,
    ) -> Flow {
        let is_request = is_request(record.text);
        let asked = match is_request {
            true => Request::from_json(record.text)
                .map(|request| Asked::Request(Box::new(request.or(&self.request)))),
            false => Ok(Asked::Hand(record.text)),
        };
        let hand = match &asked {
            Ok(Asked::Request(request)) => request.hand.as_deref(),
            _ => None,
        };
        if let Some(note) = hand
            .and_then(comment_note)
            .or_else(|| comment_note(record.text))
        {
            output.note(record.lines[0], &note)?;
        }
        let has_id = is_request && output.mode() == Mode::Json;
        let id = has_id.then(|| id_in(record.text)).flatten();
        output.identified(id, |output| match asked {
            Ok(asked) => output.outcome(ask(asked), record),
            Err(error) => output.refuse_record(&error, record),
        })
    }

    /// The hand in play that is asked about, and all that goes with it.
    pub(super) fn position(&self, asked: &Asked) -> Result<(Hand, Cow<'_, Context>), Error> {
        Ok(match asked {
            Asked::Request(request) => (
                request.hand()?,
                Cow::Owned(Context::of(request, &self.rules)?),
            ),
            Asked::Hand(text) => (text.parse()?, Cow::Borrowed(self.context()?)),
        })
    }
}

/// Whether a record is a JSON request, and not a bare hand.
pub fn is_request(record: &str) -> bool {
    let mut symbols = Piece::new(record).symbols();
    matches!(symbols.find(|&(symbol, _)| symbol != ' '), Some(('{', _)))
}

/// What a record holds.
pub(super) enum Asked<'a> {
    /// With the defaults filled in.
    Request(Box<Request>),
    Hand(&'a str),
}
