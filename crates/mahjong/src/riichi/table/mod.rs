//! A whole game: who deals, who pays whom, when it is over, and the results.
//!
//! ```
//! use scorekeep_mahjong::riichi::Size;
//! use scorekeep_mahjong::riichi::table::{Ending, Game, Outcome, TableRules, Win};
//!
//! let mut game = Game::new(["Ana", "Ben", "Cy", "Dee"], &TableRules::TENHOU)?;
//! let (ana, ben) = (game.player("Ana")?, game.player("Ben")?);
//!
//! let wins = vec![Win::new(ben, "3 30".parse::<Size>()?)];
//! let ending = Ending::Ron { discarder: ana, wins };
//! game.play(Outcome { riichi: vec![ben], ending })?;
//!
//! assert_eq!((game.score(ana), game.score(ben)), (21_100, 28_900));
//! assert_eq!(game.next_deal().map(|deal| deal.dealer()), Some(ben));
//! # Ok::<(), scorekeep_mahjong::Error>(())
//! ```
//!
//! With the `serde` feature, a [`Game`] also reads and prints as the sheet that
//! `scorekeep riichi table` takes. With `toml`, [`TableRules`] are read from a rules file.

mod called;
mod counts;
mod deal;
mod doubts;
mod game;
pub(crate) mod legality;
pub(crate) mod names;
mod needs;
mod night;
mod opening;
mod outcome;
mod outlook;
mod played;
mod player;
mod pricing;
mod ruling;
mod settle;
mod standings;
mod table_rules;

pub use called::Called;
pub use counts::Counts;
pub use deal::Deal;
pub use game::{Game, Step};
pub use needs::{Enough, Need};
pub use night::{Night, Sum};
pub use opening::Opening;
pub use outcome::{Claim, Ending, Outcome, Win};
pub use outlook::{Drawn, Outlook};
pub use played::{End, Played, Reason, Transfer};
pub use player::Player;
pub use pricing::PricedWin;
pub use ruling::Ruling;
pub use standings::Standing;
pub use table_rules::{Chombo, HonbaTo, LastSticks, TableRules, Ties};
