//! How many ura dora a win is likely to have.

use crate::riichi::tiles::Indicators;
use crate::tile::COPIES;

/// For each number of han, the copies left that would bring so many as an ura indicator.
pub(super) type ByGain = [u8; COPIES as usize + 1];

const MOST_HAN: usize = COPIES as usize * Indicators::MOST;

/// The mean of `points`, by the han that `turned` indicators bring. They come from the copies left,
/// or are all of those if they are fewer.
#[inline(always)]
pub(super) fn mean(
    copies: ByGain,
    turned: usize,
    mut points: impl FnMut(usize) -> [f64; 2],
) -> [f64; 2] {
    let all: u8 = copies.iter().sum();
    let mut mean = |ways: &[f64]| {
        let mut sums = [0.0; 2];
        for (han, &ways) in ways.iter().enumerate() {
            let points = points(han);
            sums = [sums[0] + ways * points[0], sums[1] + ways * points[1]];
        }
        let all_ways: f64 = ways.iter().sum();
        sums.map(|sum| sum / all_ways)
    };
    match turned.min(all.into()) {
        1 => mean(&copies.map(f64::from)),
        turned => mean(&ways_by_han(copies, turned)[..=usize::from(COPIES) * turned]),
    }
}

/// In how many ways `turned` of the copies bring each number of han.
fn ways_by_han(copies: ByGain, turned: usize) -> [f64; MOST_HAN + 1] {
    // By how many indicators are chosen so far, and then by their han.
    let mut ways = [[0.0; MOST_HAN + 1]; Indicators::MOST + 1];
    ways[0][0] = 1.0;
    for (gain, copies) in copies.into_iter().map(usize::from).enumerate() {
        // Downwards, so that no way is extended twice by the same copies.
        for chosen in (0..turned).rev() {
            let so_far = ways[chosen];
            let mut choices = 1.0;
            for more in 1..=copies.min(turned - chosen) {
                choices = choices * (copies + 1 - more) as f64 / more as f64;
                let extended = &mut ways[chosen + more][gain * more..];
                for (sum, ways) in extended.iter_mut().zip(&so_far[..=gain * chosen]) {
                    *sum += ways * choices;
                }
            }
        }
    }
    ways[turned]
}
