use std::io::Read;

use indicatif::{ProgressBar, ProgressStyle};

/// A smaller file is answered before a bar could be read.
const SMALLEST_FILE: u64 = 4 << 20;

/// The bar on standard error, or nothing.
#[derive(Clone, Default)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn of_file(size: u64) -> Self {
        Self((size >= SMALLEST_FILE).then(|| {
            let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% of {total_bytes}");
            ProgressBar::new(size).with_style(style.expect("the template is valid"))
        }))
    }

    pub fn of_steps(count: usize) -> Self {
        Self(Some(ProgressBar::new(count as u64)))
    }

    pub fn step(&self) {
        if let Some(bar) = &self.0 {
            bar.inc(1);
        }
    }

    /// `reader`, moving the bar as it is read.
    pub fn watch<'a>(&self, reader: impl Read + Send + 'a) -> Box<dyn Read + Send + 'a> {
        match &self.0 {
            Some(bar) => Box::new(bar.wrap_read(reader)),
            None => Box::new(reader),
        }
    }

    /// Takes the bar off the screen while `write` writes there.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn remove(&mut self) {
        if let Some(bar) = self.0.take() {
            bar.finish_and_clear();
        }
    }
}
