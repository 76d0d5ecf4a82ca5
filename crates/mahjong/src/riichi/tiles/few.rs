use std::fmt;
use std::ops::Deref;

/// A list of up to `N` items. Unlike an `ArrayVec`, it is copied whole, with no loop to mispredict.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Few<T, const N: usize> {
    items: [T; N],
    len: u8,
}

impl<T: Copy, const N: usize> Few<T, N> {
    /// Lists that are compared must have the same `filler` in their unused places.
    pub(crate) fn empty(filler: T) -> Self {
        Self {
            items: [filler; N],
            len: 0,
        }
    }

    /// There must be room.
    #[inline]
    pub(crate) fn push(&mut self, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }
}

impl<T, const N: usize> Deref for Few<T, N> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len).min(N)]
    }
}

impl<T: fmt::Debug, const N: usize> fmt::Debug for Few<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
