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
mod picker;
mod switches;
mod view;

pub use choices::choices;
pub use forecast::forecast;
pub use switches::switches;
pub use view::view;
