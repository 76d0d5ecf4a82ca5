//! What every result has in common.

use std::fmt;

use pyo3::call::PyCallArgs;
use pyo3::exceptions::{PyAttributeError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString, PyType};
use serde::Serialize;

/// A class of results whose first field is an [`Answer`](scorekeep_explain::Answer).
pub trait Replay {
    /// The public function and the arguments that give this result again. Pickles hold that call,
    /// so they don't depend on any layout of ours.
    fn call<'py>(
        &self,
        keywords: &Bound<'py, PyDict>,
    ) -> PyResult<(&'static str, impl IntoPyObject<'py>)>;
}

/// Gives such a class its methods, and each field of its JSON as an attribute.
///
/// Reading an attribute writes all the JSON. A class that is read in hot loops says `with getters`,
/// and has a getter for each field.
macro_rules! answer_methods {
    ($class:ty) => {
        $crate::answer::answer_methods!($class, with getters);

        #[pymethods]
        impl $class {
            fn __getattr__<'py>(&self, name: &Bound<'py, pyo3::types::PyString>) -> PyResult<Bound<'py, PyAny>> {
                $crate::answer::field(&self.0, <Self as pyo3::PyClass>::NAME, name)
            }

            fn __dir__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
                let names = this.get_type().dir()?;
                names.call_method1("extend", (this.get().to_dict(this.py())?,))?;
                Ok(names.into_any())
            }
        }
    };
    ($class:ty, with getters) => {
        #[pymethods]
        impl $class {
            /// The result as the `scorekeep` command's JSON has it.
            fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                $crate::answer::loaded(py, &self.0)
            }

            /// How the result comes about, as plain text to print.
            fn explain(&self) -> String {
                let working = scorekeep_explain::Answer::working(&self.0);
                scorekeep_explain::terminal::draw(&working, false).trim_end().into()
            }

            fn __repr__(&self) -> String {
                let name = <Self as pyo3::PyClass>::NAME;
                format!("<{name} {}>", scorekeep_explain::Answer::summary(&self.0))
            }

            fn __eq__(&self, other: &Self) -> PyResult<bool> {
                Ok($crate::answer::json_text(&self.0)? == $crate::answer::json_text(&other.0)?)
            }

            fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
                pyo3::types::PyString::new(py, &$crate::answer::json_text(&self.0)?).hash()
            }

            fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, ())> {
                Ok(($crate::answer::bound_call(this.get(), this)?, ()))
            }
        }
    };
}
pub(crate) use answer_methods;

pub fn field<'py>(
    answer: &impl Serialize,
    class: &str,
    name: &Bound<'py, PyString>,
) -> PyResult<Bound<'py, PyAny>> {
    let fields = loaded(name.py(), answer)?.cast_into::<PyDict>()?;
    fields.get_item(name)?.ok_or_else(|| {
        PyAttributeError::new_err(format!("'{class}' object has no attribute '{name}'"))
    })
}

pub fn json_text(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(bug)
}

/// `value` as Python's `json` module reads it.
pub fn loaded<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    py.import("json")?
        .call_method1("loads", (json_text(value)?,))
}

/// A failure that no input should cause.
pub fn bug(cause: impl fmt::Display) -> PyErr {
    PyRuntimeError::new_err(cause.to_string())
}

/// [`Replay::call`] as a `functools.partial`.
pub fn bound_call<'py>(
    answer: &impl Replay,
    object: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = object.py();
    let keywords = PyDict::new(py);
    let (name, argument) = answer.call(&keywords)?;
    let function = py.import(object.get_type().module()?)?.getattr(name)?;
    py.import("functools")?
        .call_method("partial", (function, argument), Some(&keywords))
}

/// A list within a result. Its items are dataclasses, which the public module defines.
pub type Parts<'py> = PyResult<Vec<Bound<'py, PyAny>>>;

/// One of those dataclasses, found on first use because its module imports this one.
pub struct Part {
    module: &'static str,
    name: &'static str,
    class: PyOnceLock<Py<PyType>>,
}

impl Part {
    pub const fn new(module: &'static str, name: &'static str) -> Self {
        Self {
            module,
            name,
            class: PyOnceLock::new(),
        }
    }

    /// An instance for each tuple of fields.
    pub fn each<'py>(
        &self,
        py: Python<'py>,
        fields: impl IntoIterator<Item = impl PyCallArgs<'py>>,
    ) -> Parts<'py> {
        let class = self.class.import(py, self.module, self.name)?;
        fields.into_iter().map(|each| class.call1(each)).collect()
    }
}
