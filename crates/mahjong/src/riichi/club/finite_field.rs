//! Arithmetic in a finite field, whose elements are numbered from 0.
//!
//! A field of pᵏ elements holds the polynomials of degree below k over the integers modulo p. An
//! element's number has the coefficients for its digits, in base p.

pub(super) struct FiniteField {
    prime: usize,
    size: usize,
    /// The powers of a generator, which are all the elements but 0.
    powers: Vec<usize>,
}

impl FiniteField {
    /// There is one only if `size` is a power of a prime.
    pub(super) fn of_size(size: usize) -> Option<Self> {
        let prime = (2..=size).find(|&divisor| size.is_multiple_of(divisor))?;
        if prime.pow(size.ilog(prime)) != size {
            return None;
        }
        let mut field = Self {
            prime,
            size,
            powers: Vec::new(),
        };
        field.powers = (1..size).find_map(|overflow| field.powers_of_x(overflow))?;
        Some(field)
    }

    /// The powers of x, where xᵏ is taken to be `overflow`, if they reach every element but 0.
    fn powers_of_x(&self, overflow: usize) -> Option<Vec<usize>> {
        let times_x = |element: usize| {
            let shifted = element * self.prime;
            (0..shifted / self.size).fold(shifted % self.size, |sum, _| self.add(sum, overflow))
        };
        let powers = std::iter::successors(Some(1), |&power| Some(times_x(power)));
        let mut powers = Vec::from_iter(powers.take(self.size));
        let is_one_cycle = powers.pop() == Some(1) && !powers[1..].contains(&1);
        is_one_cycle.then_some(powers)
    }

    pub(super) fn add(&self, one: usize, other: usize) -> usize {
        let places = std::iter::successors(Some(1), |place| Some(place * self.prime));
        let digit = |place| (one / place + other / place) % self.prime * place;
        places
            .take_while(|&place| place < self.size)
            .map(digit)
            .sum()
    }

    /// The generator to this power.
    pub(super) fn power(&self, exponent: usize) -> usize {
        self.powers[exponent % self.powers.len()]
    }
}
