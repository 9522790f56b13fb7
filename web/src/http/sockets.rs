//! Keeps the number of open sockets within its limit, so that a flood costs only the address that sends it.

use crate::limits::SOCKETS;
use std::collections::HashMap;
use std::net::IpAddr;
use tokio::task::JoinHandle;

/// The task of each open socket, oldest first.
#[derive(Default)]
pub struct Sockets(Vec<(IpAddr, JoinHandle<()>)>);

impl Sockets {
    /// If there are then too many, this closes the oldest socket of the address that has the most.
    pub async fn add(&mut self, from: IpAddr, task: JoinHandle<()>) {
        self.0.retain(|(_, task)| !task.is_finished());
        self.0.push((from, task));
        if self.0.len() > SOCKETS {
            let mut counts = HashMap::<IpAddr, usize>::new();
            for (address, _) in &self.0 {
                *counts.entry(*address).or_default() += 1;
            }
            let most = counts.values().max();
            if let Some(oldest) = self.0.iter().position(|(address, _)| counts.get(address) == most) {
                let (_, task) = self.0.remove(oldest);
                task.abort();
                // The socket is closed only once its task has ended.
                let _ = task.await;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_flood_closes_only_its_own_sockets() {
        let (phone, flooder) = (IpAddr::from([192, 0, 2, 1]), IpAddr::from([192, 0, 2, 2]));
        let mut sockets = Sockets::default();
        for from in [phone; 6].into_iter().chain([flooder; 3 * SOCKETS]).chain([phone]) {
            sockets.add(from, tokio::spawn(std::future::pending())).await;
        }
        let open = |address| sockets.0.iter().filter(|(from, _)| *from == address).count();
        assert_eq!((open(phone), open(flooder)), (7, SOCKETS - 7));
        assert_eq!(tokio::runtime::Handle::current().metrics().num_alive_tasks(), SOCKETS);
    }
}
