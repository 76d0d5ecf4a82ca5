use scorekeep_core::Error;
use scorekeep_core::text::Piece;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{Request, Rules};

/// The options, which are the defaults for every record.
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

    /// The request that `text` is, with the defaults filled in, unless it is a bare hand.
    pub(super) fn request_in(&self, text: &str) -> Result<Option<Request>, Error> {
        let mut symbols = Piece::new(text).symbols();
        match symbols.find(|&(symbol, _)| symbol != ' ') {
            Some(('{', _)) => Ok(Some(Request::from_json(text)?.or(&self.request))),
            _ => Ok(None),
        }
    }
}
