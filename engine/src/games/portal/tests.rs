//! A test for every rule and every kind of card.

mod balance;
