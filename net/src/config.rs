//! How a runtime is set up.

use std::net::SocketAddr;
use std::path::PathBuf;
use waxseal_node::NodeConfig;

/// How a [`Runtime`](crate::Runtime) is set up.
#[derive(Clone, Debug)]
pub struct Config {
    /// The folder for keys, journals and records; by default, the platform's.
    pub data_dir: Option<PathBuf>,
    /// How to use the network, if at all.
    pub network: Option<NetworkConfig>,
    /// Rejoins the unfinished game with this title or id at once; the latest, if it is empty.
    pub resume: Option<String>,
    /// How the node behaves.
    pub node: NodeConfig,
}

/// How to find others, and be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NetworkConfig {
    /// Where to listen; by default, on every interface. Port 0 picks one.
    pub listen: Option<SocketAddr>,
    /// Whether to find tables by mDNS.
    pub mdns: bool,
    /// More addresses to dial, as a person typed them.
    pub addresses: Vec<String>,
}

impl Config {
    /// A node for a person, with every listed game.
    pub fn new(data_dir: Option<PathBuf>, network: Option<NetworkConfig>) -> Self {
        Self { data_dir, network, resume: None, node: NodeConfig::default() }
    }
}

impl NetworkConfig {
    /// A network with no more addresses to dial.
    pub fn new(listen: Option<SocketAddr>, mdns: bool) -> Self {
        Self { listen, mdns, addresses: Vec::new() }
    }

    /// A network on this computer alone, where tables are joined by address.
    pub fn loopback() -> Self {
        Self::new(Some(([127, 0, 0, 1], 0).into()), false)
    }
}
