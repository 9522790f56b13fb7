//! The transport alone, with no node above it, for the benchmark to time.

use super::PATIENCE;
use crate::config::NetworkConfig;
use crate::transport::{Ports, Transport};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use waxseal_node::{NetworkAction, NetworkEvent, Trust, Wants};

/// One transport on loopback, linked to several others.
pub struct Star {
    centre: Transport,
    ends: Vec<Transport>,
}

impl Star {
    /// Links `count` ends to the centre. Also returns the frames that each end receives, until this is dropped.
    pub fn new(count: u8) -> Option<(Self, Vec<impl Iterator<Item = Vec<u8>> + Send>)> {
        let start = |ports| Transport::with_queue(&NetworkConfig::loopback(), ports).ok();
        let (centre, centre_events) = start(Ports::Prefer(Vec::new()))?;
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, centre.endpoint.port?));
        let (mut ends, mut frames) = (Vec::new(), Vec::new());
        for _ in 0..count {
            let (end, events) = start(Ports::None)?;
            end.run(NetworkAction::Want(Wants {
                trusted: [(centre.endpoint.link, Trust::Player)].into(),
                addresses: [(address, None)].into(),
                ..Wants::default()
            }));
            centre_events.within(PATIENCE).find(|event| matches!(event, NetworkEvent::Linked { .. }))?;
            ends.push(end);
            frames.push(std::iter::from_fn(move || events.next()).filter_map(|event| match event {
                NetworkEvent::Frame(_, bytes) => Some(bytes),
                _ => None,
            }));
        }
        Some((Self { centre, ends }, frames))
    }

    /// Sends a frame from the centre to every end.
    pub fn send(&self, frame: &[u8]) {
        let frame = Arc::<[u8]>::from(frame);
        for end in &self.ends {
            self.centre.run(NetworkAction::Send(end.endpoint.link, frame.clone()));
        }
    }
}
