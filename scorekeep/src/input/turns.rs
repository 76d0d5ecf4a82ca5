//! Puts the work of several threads back in order, without a thread that only waits for it.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard};

/// Results of type `T` on their way to one outlet `O`, which takes them in the order of their turns.
pub struct Turns<T, O> {
    queue: Mutex<Queue<T, O>>,
    has_room: Condvar,
    most_waiting: usize,
}

struct Queue<T, O> {
    /// The turns that have been taken and not put out, from number `first` on.
    waiting: VecDeque<Option<T>>,
    first: usize,
    /// It is away while a thread puts results out.
    outlet: Option<O>,
    is_closed: bool,
}

impl<T, O> Turns<T, O> {
    pub fn new(outlet: O, most_waiting: usize) -> Self {
        Self {
            queue: Mutex::new(Queue {
                waiting: VecDeque::new(),
                first: 0,
                outlet: Some(outlet),
                is_closed: false,
            }),
            has_room: Condvar::new(),
            most_waiting,
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue<T, O>> {
        self.queue.lock().expect("no thread panics")
    }

    /// The number of the next turn, as soon as there is room. There is none after the last.
    pub fn take(&self) -> Option<usize> {
        let is_full =
            |queue: &mut Queue<T, O>| queue.waiting.len() >= self.most_waiting && !queue.is_closed;
        let waited = self.has_room.wait_while(self.queue(), is_full);
        let mut queue = waited.expect("no thread panics");
        queue.waiting.push_back(None);
        (!queue.is_closed).then(|| queue.first + queue.waiting.len() - 1)
    }

    /// Leaves a turn's `result`, and puts out all that are due, unless another thread is at it.
    /// The thread whose `put_out` breaks gets its value, and closes the queue.
    pub fn hand_in<B>(
        &self,
        turn: usize,
        result: T,
        mut put_out: impl FnMut(&mut O, T) -> ControlFlow<B>,
    ) -> Option<B> {
        let mut queue = self.queue();
        let place = turn - queue.first;
        queue.waiting[place] = Some(result);
        while !queue.is_closed
            && let Some(Some(_)) = queue.waiting.front()
        {
            let mut outlet = queue.outlet.take()?;
            let due = queue.waiting.pop_front().flatten().expect("it is there");
            queue.first += 1;
            drop(queue);
            let flow = put_out(&mut outlet, due);
            queue = self.queue();
            (queue.outlet, queue.is_closed) = (Some(outlet), flow.is_break());
            self.has_room.notify_all();
            if let ControlFlow::Break(value) = flow {
                return Some(value);
            }
        }
        None
    }

    /// Gives the outlet back, once the queue is closed or if no turn was ever taken.
    pub fn outlet(&self) -> O {
        self.queue().outlet.take().expect("no thread has it")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_out_by_their_turns_up_to_the_one_that_breaks() {
        let turns = Turns::new(String::new(), 4);
        let put_out = |said: &mut String, letter: char| {
            said.push(letter);
            match letter {
                '!' => ControlFlow::Break("stopped"),
                _ => ControlFlow::Continue(()),
            }
        };
        let [a, b, stop, late] = [(); 4].map(|()| turns.take().unwrap());
        assert_eq!(turns.hand_in(stop, '!', put_out), None);
        assert_eq!(turns.hand_in(b, 'b', put_out), None);
        assert_eq!(turns.hand_in(a, 'a', put_out), Some("stopped"));
        assert_eq!(turns.hand_in(late, 'z', put_out), None);
        assert_eq!((turns.take(), turns.outlet().as_str()), (None, "ab!"));
    }
}
