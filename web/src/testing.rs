//! A phone with no browser, for this workspace's tests and its benchmark, and the fuzz target for what a browser sends.

pub(crate) mod client;
pub mod fuzz;
mod page;
mod phone;
pub(crate) mod rig;
mod socket;
pub mod workload;

pub use crate::link::envelope::End;
pub use page::Page;
pub use phone::{Failure, Phone, Tcp, Wire};
pub use socket::{Response, Socket};
