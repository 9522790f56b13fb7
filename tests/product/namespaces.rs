//! Real networks, each made of Linux network namespaces. These tests need root, `ip`, `nft`,
//! `vde_switch` and `wirefilter`: run them with `cargo test --test product namespaces -- --ignored`.

mod discovery;
mod disks;
mod faults;
mod lan;
mod mdns;
mod stand_ins;
