use super::waits::{Shape, Ways};

/// What turns the counts of waits into a chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    /// For each of [`Shape::ALL`]: how often players wait with it, for each way to hold it.
    pub shapes: [f64; Shape::ALL.len()],
    /// How many waits a riichi has that can win by ron. Some hands have several, and a furiten
    /// one has none.
    pub waits_in_a_hand: f64,
}

impl Weights {
    /// Those that [`danger`](crate::riichi::danger()) uses. `bench/run danger` fits them.
    pub const FITTED: Self = Self {
        shapes: [
            1.0,   // two-sided
            0.25,  // closed
            0.25,  // edge
            0.5,   // number pair
            0.8,   // honour pair
            0.5,   // number single
            1.0,   // honour single
            0.005, // thirteen orphans
        ],
        waits_in_a_hand: 1.1,
    };

    /// The chance that a player waits on a tile, from the waits `on_tile` among those `in_all`.
    pub fn chance(&self, on_tile: &Ways, in_all: &Ways) -> f64 {
        if *on_tile == Ways::default() {
            return 0.0;
        }
        let share = self.weigh(on_tile) / self.weigh(in_all);
        1.0 - (1.0 - share).powf(self.waits_in_a_hand)
    }

    fn weigh(&self, ways: &Ways) -> f64 {
        let shapes = Shape::ALL.into_iter().zip(self.shapes);
        shapes
            .map(|(shape, weight)| weight * f64::from(ways.of(shape)))
            .sum()
    }
}
