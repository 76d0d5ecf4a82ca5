//! The shanten of each row of a NumPy array.

use numpy::prelude::*;
use numpy::{Element, PyArray2, PyUntypedArray};
use pyo3::prelude::*;
use scorekeep_mahjong::riichi::{Rules, Tally};

use super::counts::KINDS;
use crate::batch::Signals;

/// The counts that are copied at a time. No other thread can change the copy once it is checked.
const BLOCK: usize = 64 * KINDS;

/// The answers for the rows of N×34 integers, up to the first that is no hand. That row, like any
/// other kind of array, is left to the reader of lists, which words the errors.
pub fn shanten(array: &Bound<'_, PyAny>, rules: &Rules) -> PyResult<Option<Vec<i8>>> {
    let array = array.cast::<PyUntypedArray>()?;
    // What lies under a mask is no data.
    if !matches!(array.shape(), [_, KINDS]) || array.hasattr("mask")? {
        return Ok(None);
    }
    let answers = match (array.dtype().kind(), array.dtype().itemsize()) {
        (b'i' | b'u', 1) => each_row::<u8>(array, rules),
        (b'i' | b'u', 2) => each_row::<u16>(array, rules),
        (b'i' | b'u', 4) => each_row::<u32>(array, rules),
        (b'i' | b'u', 8) => each_row::<u64>(array, rules),
        _ => return Ok(None),
    };
    answers.map(Some)
}

/// Reads the counts as unsigned, which makes a negative one too large.
fn each_row<T: Element + Copy + TryInto<u8>>(
    array: &Bound<'_, PyUntypedArray>,
    rules: &Rules,
) -> PyResult<Vec<i8>> {
    let py = array.py();
    // This copies only an array that is strided, unaligned or of the other byte order.
    let native = array.dtype().call_method1("newbyteorder", ("=",))?;
    let plain = py
        .import("numpy")?
        .call_method1("require", (array, native, "CAE"))?;
    let unsigned = plain.call_method1("view", (T::get_dtype(py),))?;
    let borrowed = unsigned.cast::<PyArray2<T>>()?.try_readonly()?;
    let counts = borrowed.as_slice()?;
    py.detach(|| {
        let mut signals = Signals::new();
        let mut answers = Vec::with_capacity(counts.len() / KINDS);
        let mut block = [0; BLOCK];
        for given in counts.chunks(BLOCK) {
            for (byte, &count) in block.iter_mut().zip(given) {
                *byte = count.try_into().unwrap_or(u8::MAX);
            }
            if answer(block[..given.len()].as_chunks().0, rules, &mut answers).is_none() {
                break;
            }
            signals.step()?;
        }
        Ok(answers)
    })
}

fn answer(rows: &[[u8; KINDS]], rules: &Rules, answers: &mut Vec<i8>) -> Option<()> {
    for row in rows {
        answers.push(Tally::from_counts(row, rules).ok()?.shanten().best());
    }
    Some(())
}
