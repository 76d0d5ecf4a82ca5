//! Hands in the players' notation.

use std::str::FromStr;

use scorekeep_core::{Code, Error};

use super::checked::Hand;
use super::draft::Draft;
use super::quick::quick;

impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        quick(text.as_bytes()).map_or_else(|| plain(text), Ok)
    }
}

fn plain(text: &str) -> Result<Hand, Error> {
    let Draft { closed, calls } = text.parse()?;
    if closed.is_empty() && calls.is_empty() {
        return Err(Error::new(Code::Syntax, "the hand has no tiles")
            .with_help("write it as in `234567m22345p678s`"));
    }
    Hand::new(&closed, &calls)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Tile;
    use crate::riichi::tiles::quick_tiles;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000,
            rng_seed: RngSeed::Fixed(34),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_quick_reader_agrees_with_the_plain_one(clean in "([0-9]{1,5}[mpsz] ?){0,3}[0-9]{1,5}[mpsz]", any in "[015mzM (x]{0,9}") {
            prop_assert_eq!(quick(clean.as_bytes()), plain(&clean).ok());
            if let Some(hand) = quick(any.as_bytes()) {
                prop_assert_eq!(Ok(hand), plain(&any));
            }
        }

        #[test]
        fn called_sets_are_read_alike(
            clean in r"([0-9]{1,3}[mpsz]){1,2}( ?(\((123|406|555|5505|12|789)[mpz]\)|\[(1111|0555|123)[mp]\])){1,5}",
            any in r"1[mz] ?([(\[]?(111|1111|1m23|)[mM #]?[)\]]? ?){0,3}",
        ) {
            prop_assert_eq!(quick(clean.as_bytes()), plain(&clean).ok());
            if let Some(hand) = quick(any.as_bytes()) {
                prop_assert_eq!(Ok(hand), plain(&any));
            }
        }

        #[test]
        fn a_few_tiles_are_read_alike(clean in "([0-9]{1,3}[mpsz]){0,3}", any in "[058mzM x]{0,6}") {
            let quick = |text: &str| quick_tiles::<5>(text.as_bytes()).map(|tiles| tiles.to_vec());
            prop_assert_eq!(quick(&clean), Tile::parse_all(&clean).ok().filter(|tiles| tiles.len() <= 5));
            if let Some(tiles) = quick(&any) {
                prop_assert_eq!(Ok(tiles), Tile::parse_all(&any));
            }
        }
    }
}
