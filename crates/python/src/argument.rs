//! Reads Python's values strictly: nothing is rounded, wrapped or put in order by chance.

use std::str::FromStr;

use pyo3::exceptions::PyOverflowError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{
    PyByteArray, PyBytes, PyFrozenSet, PyInt, PyIterator, PyList, PyMapping, PySet, PyString,
    PyTuple,
};
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use crate::fault::{Fault, out_of_range, wrong_type};

/// More numbers than any game or hand has, so that an endless iterator is refused.
const MOST_NUMBERS: usize = 1000;

/// A game or a hand, as it was given. It can be read without the GIL.
pub enum Written {
    Text(PyBackedStr),
    Numbers(Vec<i64>),
}

impl Written {
    /// `name` says what `value` is, as in `a hand`.
    pub fn new(value: &Bound<'_, PyAny>, name: &str) -> PyResult<Self> {
        Self::of_at_most(MOST_NUMBERS, value, name)
    }

    pub fn of_at_most(most: usize, value: &Bound<'_, PyAny>, name: &str) -> PyResult<Self> {
        if value.is_instance_of::<PyString>() {
            return owned_text(value, name).map(Self::Text);
        }
        let mut numbers = Vec::with_capacity(40);
        for item in items(value, name, "a str or a list of ints")? {
            if numbers.len() == most {
                let message = format!("{name} can't have more than {most} numbers");
                return Err(Fault::from(Error::new(Code::Illegal, message)).into());
            }
            let place = |error| Fault::in_list(error, numbers.len());
            numbers.push(integer_or(&item?, "each number", place)?);
        }
        Ok(Self::Numbers(numbers))
    }

    /// Parses text, or hands `build` the numbers, each of which is `what`, as in `a tile`.
    pub fn read<T: FromStr<Err = Error>>(
        &self,
        what: &str,
        build: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Result<T, Fault> {
        match self {
            Self::Text(text) => parse(text),
            Self::Numbers(numbers) => Ok(build(&bytes(numbers, what)?)?),
        }
    }
}

pub fn parse<T: FromStr<Err = Error>>(text: &str) -> Result<T, Fault> {
    text.parse().map_err(|error| Fault::in_text(error, text))
}

pub fn bytes(numbers: &[i64], what: &str) -> Result<Vec<u8>, Fault> {
    match numbers
        .iter()
        .position(|&number| u8::try_from(number).is_err())
    {
        Some(at) => Err(Fault::in_list(out_of_range(numbers[at], what), at)),
        None => Ok(numbers.iter().map(|&number| number as u8).collect()),
    }
}

/// The items of a list, an array or any other iterable that has an order.
pub fn items<'py>(
    value: &Bound<'py, PyAny>,
    name: &str,
    expected: &str,
) -> PyResult<Bound<'py, PyIterator>> {
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        return value.try_iter();
    }
    // Iterating over a data frame would give the names of its columns.
    if let Some(array) = as_array(value)? {
        let items = array.call_method0("tolist")?.cast_into::<PyList>();
        return items
            .map_err(|_| wrong_type(name, expected, value))?
            .try_iter();
    }
    let is_misleading = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
        || value.cast::<PyMapping>().is_ok()
        || is_set(value);
    let items = value.try_iter().ok().filter(|_| !is_misleading);
    items.ok_or_else(|| wrong_type(name, expected, value))
}

pub fn is_set(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>()
}

/// `value` as a NumPy array, if it offers one. Nothing else imports NumPy first.
pub fn as_array<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let py = value.py();
    let convert = || py.import("numpy")?.call_method1("asanyarray", (value,));
    value
        .hasattr(intern!(py, "__array__"))?
        .then(convert)
        .transpose()
}

pub fn integer(value: &Bound<'_, PyAny>, name: &str) -> PyResult<i64> {
    integer_or(value, name, |error| Fault::within(error, name))
}

#[inline]
fn integer_or(
    value: &Bound<'_, PyAny>,
    name: &str,
    place: impl FnOnce(Error) -> Fault,
) -> PyResult<i64> {
    // NumPy's bools are no `bool`, and before NumPy 2 they convert to ints.
    if !value.is_exact_instance_of::<PyInt>() && value.extract::<bool>().is_ok() {
        return Err(wrong_type(name, "an int", value));
    }
    match value.extract() {
        Ok(number) => Ok(number),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(place(Error::new(Code::Illegal, "the number is far out of range")).into())
        }
        _ => Err(wrong_type(name, "an int", value)),
    }
}

/// An integer in the type that a rule crate takes. It is `what`, as in `a number of han`.
pub fn narrow<T: TryFrom<i64>>(value: &Bound<'_, PyAny>, name: &str, what: &str) -> PyResult<T> {
    let number = integer(value, name)?;
    T::try_from(number).map_err(|_| Fault::from(out_of_range(number, what)).into())
}

pub fn boolean(value: &Bound<'_, PyAny>, name: &str) -> PyResult<bool> {
    value
        .extract()
        .map_err(|_| wrong_type(name, "a bool", value))
}

#[inline]
pub fn text<'a>(value: &'a Bound<'_, PyAny>, name: &str) -> PyResult<&'a str> {
    let string = value
        .cast::<PyString>()
        .map_err(|_| wrong_type(name, "a str", value))?;
    string.to_str().map_err(|_| {
        let message = format!("{name} has a lone surrogate, which is no character");
        Fault::from(Error::new(Code::Syntax, message)).into()
    })
}

pub fn owned_text(value: &Bound<'_, PyAny>, name: &str) -> PyResult<PyBackedStr> {
    value
        .extract()
        .or_else(|error| text(value, name).and(Err(error)))
}

/// What the keyword `name` chooses from `choices`.
pub fn choice<T: Copy>(given: &str, name: &str, choices: &[(&str, T)]) -> Result<T, Fault> {
    let found = choices.iter().find(|&&(choice, _)| choice == given);
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(choice, _)| choice).collect();
        let message = format!("{} is not a choice", Piece::new(given).quoted());
        let error = Error::new(Code::Syntax, message)
            .with_help(format!("the choices are {}", names.join(", ")));
        Fault::within(error, name)
    })
}
