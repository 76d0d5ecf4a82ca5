//! Small numbers for the names in a league's rows.

use std::num::NonZeroU32;

use scorekeep_bowling::league::Register;

use crate::names::unguarded;

/// A name's number in its [`Register`]. Every row holds several, so it is small, even as an `Option`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(NonZeroU32);

impl Number {
    #[inline]
    pub fn of(written: &str, register: &mut Register) -> Self {
        Self(NonZeroU32::MIN.saturating_add(register.number(unguarded(written)) as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    pub fn name(self, register: &Register) -> &str {
        register.name(self.index())
    }
}
