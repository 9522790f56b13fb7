//! A test for each rule, and the bots' balance.

mod balance;
