//! Times whole processes, and calls within this one.

use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
use wait4::Wait4;

use crate::SCRATCH;

/// A command line with a file on its standard input.
#[derive(Clone)]
pub struct Run {
    words: Vec<String>,
    input: PathBuf,
    simd: Option<&'static str>,
    one_core: bool,
}

pub struct Cost {
    pub milliseconds: f64,
    pub peak_bytes: u64,
}

impl Run {
    pub fn new(line: &str, input: &Path) -> Self {
        Self {
            words: line.split(' ').map(Into::into).collect(),
            input: input.into(),
            simd: None,
            one_core: false,
        }
    }

    /// The same, with `cat` between the file and the command. It is timed too, on the same cores.
    pub fn through_a_pipe(line: &str, input: &Path) -> Self {
        Self {
            words: vec!["sh".into(), "-c".into(), format!("cat | {line}")],
            ..Self::new(line, input)
        }
    }

    pub fn on_one_core(&self) -> Self {
        Self {
            one_core: true,
            ..self.clone()
        }
    }

    pub fn with_simd(&self, level: &'static str) -> Self {
        Self {
            simd: Some(level),
            ..self.clone()
        }
    }

    /// Runs it, and leaves its output in `output`.
    pub fn cost(&self, output: &Path) -> Result<Cost> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env_remove("SCOREKEEP_SIMD");
        command.envs(self.simd.map(|level| ("SCOREKEEP_SIMD", level)));
        command
            .stdin(File::open(&self.input)?)
            .stdout(File::create(output)?)
            .stderr(Stdio::null());

        // The child inherits the cores, so no launcher is timed with it.
        let pin = self.one_core.then(OneCore::pin).transpose()?;
        let start = Instant::now();
        let ended = command.spawn().and_then(|child| child.wait4());
        let milliseconds = start.elapsed().as_secs_f64() * 1e3;
        drop(pin);

        let ended = ended.with_context(|| format!("can't run {}", self.words[0]))?;
        ensure!(
            ended.status.success(),
            "`{}` failed: {}",
            self.words.join(" "),
            ended.status
        );
        Ok(Cost {
            milliseconds,
            peak_bytes: ended.rusage.maxrss,
        })
    }

    pub fn cost_without_output(&self) -> Result<Cost> {
        self.cost(Path::new("/dev/null"))
    }

    pub fn output(&self) -> Result<String> {
        let path = Path::new(SCRATCH).join("output");
        self.cost(&path)?;
        let output = fs::read_to_string(&path)?;
        fs::remove_file(path)?;
        Ok(output)
    }
}

/// What a table calls a run that is not held to one core.
pub fn all_cores_heading() -> Result<String> {
    let cores = std::thread::available_parallelism()?;
    Ok(format!("scorekeep, {cores} cores"))
}

/// Keeps this thread, and the children that it starts, on one core until it is dropped.
pub struct OneCore {
    all_cores: CpuSet,
}

impl OneCore {
    pub fn pin() -> Result<Self> {
        let all_cores = sched_getaffinity(None)?;
        let mut core = CpuSet::new();
        core.set(rustix::thread::sched_getcpu());
        sched_setaffinity(None, &core)?;
        Ok(Self { all_cores })
    }
}

impl Drop for OneCore {
    fn drop(&mut self) {
        sched_setaffinity(None, &self.all_cores).expect("the thread had these cores before");
    }
}

/// The median milliseconds of each run.
pub fn medians<const N: usize>(runs: [&Run; N], rounds: usize) -> Result<[f64; N]> {
    let timers = runs.map(|run| move || Ok(run.cost_without_output()?.milliseconds));
    medians_of(timers.each_ref().map(|timer| timer as Timer), rounds)
}

pub type Timer<'a> = &'a dyn Fn() -> Result<f64>;

/// The median of each timer. They take turns, so that they meet the same noise.
pub fn medians_of<const N: usize>(timers: [Timer; N], rounds: usize) -> Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (timer, times) in timers.iter().zip(&mut times) {
            times.push(timer()?);
        }
    }
    Ok(times.map(median))
}

pub fn median(times: impl IntoIterator<Item = f64>) -> f64 {
    let mut times = Vec::from_iter(times);
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn nanoseconds_each<I: ExactSizeIterator, T>(inputs: I, work: impl Fn(I::Item) -> T) -> f64 {
    let count = inputs.len();
    let start = Instant::now();
    for input in inputs {
        black_box(&work(input));
    }
    start.elapsed().as_secs_f64() * 1e9 / count as f64
}
