//! The riichi screen.

mod answer;
mod calls;
mod choices;
mod declared;
mod defence;
mod discards;
mod draws;
mod entered;
mod forecast;
mod link;
mod picker;
mod switches;
mod view;

pub use choices::choices;
pub(crate) use defence::TileDanger;
pub use forecast::forecast;
pub(crate) use link::link_fields;
pub use switches::switches;
pub use view::view;
