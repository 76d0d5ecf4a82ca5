//! Starts threads on cores of their own.

use std::thread;

/// Linux may leave a new thread queued behind its parent for longer than a million records take.
/// So the parent lets it run, and it moves away if it finds itself on the parent's core.
/// If no thread can be started, `work` is dropped.
pub fn spawn_apart(work: impl FnOnce() + Send + 'static) {
    #[cfg(target_os = "linux")]
    let work = {
        let parents_core = rustix::thread::sched_getcpu();
        move || {
            let _ = leave(parents_core);
            work();
        }
    };
    let _ = thread::Builder::new().spawn(work);
    thread::yield_now();
}

#[cfg(target_os = "linux")]
fn leave(core: usize) -> rustix::io::Result<()> {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
    if sched_getcpu() != core || core >= CpuSet::MAX_CPU {
        return Ok(());
    }
    let allowed = sched_getaffinity(None)?;
    let mut others = allowed;
    others.unset(core);
    sched_setaffinity(None, &others)?;
    sched_setaffinity(None, &allowed)
}
