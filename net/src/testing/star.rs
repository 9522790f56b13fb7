//! The links alone, with nothing above them, for the benchmark to time.

use super::{PATIENCE, key};
use crate::hub::{Event, Hub, Ports, Trust, Wants};
use crate::{NetworkConfig, survey};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use waxseal_protocol::MachineKey;

/// One hub on loopback, linked to several others.
pub struct Star {
    centre: Hub,
    ends: Vec<(MachineKey, Hub)>,
}

impl Star {
    /// Also gives the frames that each end receives, until this is dropped.
    pub fn new(count: u8) -> Option<(Self, Vec<impl Iterator<Item = Vec<u8>> + Send>)> {
        let start = |number, ports| survey::start([number; 32], &NetworkConfig::loopback(), ports).ok();
        let (centre, news) = start(0, Ports::Prefer(Vec::new()))?;
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, centre.port?));
        let (mut ends, mut frames) = (Vec::new(), Vec::new());
        for number in 1..=count {
            let (end, events) = start(number, Ports::None)?;
            end.want(Wants {
                trusted: [(key(0), Trust::Player)].into(),
                addresses: [(address, None)].into(),
            });
            survey::during(PATIENCE, &news).find(|event| matches!(event, Event::Linked { .. }))?;
            ends.push((key(number), end));
            frames.push(events.into_iter().filter_map(|event| match event {
                Event::Frame { bytes, .. } => Some(bytes),
                _ => None,
            }));
        }
        Some((Self { centre, ends }, frames))
    }

    /// Sends a frame from the centre to every end.
    pub fn send(&self, frame: &[u8]) {
        let frame = Arc::<[u8]>::from(frame);
        self.ends.iter().for_each(|&(end, _)| self.centre.send(end, frame.clone()));
    }
}
