//! Places at the table.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Deref, Index, IndexMut};

/// A place at the table. Seats count from 0, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// The most seats that any table has.
    pub const MOST: usize = 7;

    /// Every seat of a table of `count`, in order.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..count as u8).map(Seat)
    }

    /// The seat's number, for indexing.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The seat on the left at a table of `count`: the next one clockwise.
    pub fn left(self, count: usize) -> Seat {
        self.ahead(1, count)
    }

    /// The seat on the right at a table of `count`.
    pub fn right(self, count: usize) -> Seat {
        self.ahead(count - 1, count)
    }

    /// Every seat of a table of `count`, clockwise, starting with this one.
    pub fn clockwise(self, count: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..count).map(move |ahead| self.ahead(ahead, count))
    }

    /// The other seats of a table of `count`, clockwise from this one.
    pub fn others(self, count: usize) -> impl Iterator<Item = Seat> + Clone {
        (1..count).map(move |ahead| self.ahead(ahead, count))
    }

    fn ahead(self, places: usize, count: usize) -> Seat {
        Seat(((self.index() + places) % count) as u8)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One value for each seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PerSeat<T>(Vec<T>);

impl<T> PerSeat<T> {
    /// Makes a value for each of `count` seats.
    pub fn new(count: usize, make: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::all(count).map(make).collect())
    }

    /// Every seat, in order.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<T> {
        Seat::all(self.0.len())
    }

    /// Every seat with its value.
    pub fn each(&self) -> impl Iterator<Item = (Seat, &T)> + Clone {
        self.seats().zip(&self.0)
    }

    /// Every seat with a mutable reference to its value.
    pub fn each_mut(&mut self) -> impl Iterator<Item = (Seat, &mut T)> {
        self.seats().zip(&mut self.0)
    }

    /// The seat's value, or `None` if the table has no such seat.
    pub fn get(&self, seat: Seat) -> Option<&T> {
        self.0.get(seat.index())
    }
}

impl<T> Deref for PerSeat<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

impl<T> FromIterator<T> for PerSeat<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}
