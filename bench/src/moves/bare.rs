//! The reference for a move, with no game and no protocol. A machine signs as many bytes as an open move has, syncs
//! them to a file and sends them. Each of the others checks the signature and appends them to its own file. Those that
//! must answer then do as the first did.

use crate::Outcome;
use crate::nodes::{folder_on_disk, wait_for};
use crate::relay::Network;
use ed25519_dalek::{Signature, Signer, SigningKey};
use std::fs::File;
use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tempfile::TempDir;
use waxseal_net::testing::Star;

type Sender = Box<dyn Fn(&[u8]) -> io::Result<()> + Send + Sync>;
type Packets = Box<dyn Iterator<Item = Vec<u8>> + Send>;
/// When each packet had been checked and stored.
type Arrivals = Arc<Mutex<Vec<Instant>>>;

/// A table of machines. The first makes every move.
pub struct Bare {
    mover: Arc<Machine>,
    others: usize,
    arrivals: Arrivals,
    _folder: TempDir,
}

struct Machine {
    number: usize,
    key: SigningKey,
    /// The size of a packet.
    size: usize,
    journal: File,
    send: Sender,
    arrivals: Arrivals,
}

impl Bare {
    /// Connects every machine to every other.
    pub fn over_tcp(size: usize, machines: usize, network: Network) -> Outcome<Self> {
        let listener = TcpListener::bind(network.next_address())?;
        let address = network.way_to(listener.local_addr()?)?;
        let mut sockets: Vec<Vec<TcpStream>> = (0..machines).map(|_| Vec::new()).collect();
        for near in 0..machines {
            for far in 0..near {
                sockets[near].push(TcpStream::connect(address)?);
                sockets[far].push(listener.accept()?.0);
            }
        }
        Self::new(size, sockets.into_iter().map(|own| links(own, size)).collect::<io::Result<_>>()?)
    }

    /// Connects the mover to each of the others on loopback. They cannot answer.
    pub fn over_libp2p(size: usize, machines: usize) -> Outcome<Self> {
        let (star, ends) = Star::new(machines as u8 - 1).ok_or("the transports did not connect")?;
        let send = move |packet: &[u8]| {
            star.send(packet);
            Ok(())
        };
        let mut all: Vec<(Sender, Vec<Packets>)> = vec![(Box::new(send), Vec::new())];
        for packets in ends {
            all.push((Box::new(|_| Err(io::ErrorKind::Unsupported.into())), vec![Box::new(packets)]));
        }
        Self::new(size, all)
    }

    /// Each link is read on a thread of its own.
    fn new(size: usize, links: Vec<(Sender, Vec<Packets>)>) -> Outcome<Self> {
        let (folder, arrivals, mut machines) = (folder_on_disk()?, Arrivals::default(), Vec::new());
        for (number, (send, incoming)) in links.into_iter().enumerate() {
            let (key, arrivals) = (SigningKey::from_bytes(&[1; 32]), arrivals.clone());
            let journal = File::create(folder.path().join(number.to_string()))?;
            let machine = Arc::new(Machine { number, key, size, journal, send, arrivals });
            for packets in incoming {
                let machine = machine.clone();
                std::thread::spawn(move || {
                    for packet in packets {
                        machine.receive(&packet).expect("the disk has room, and the links are up");
                    }
                });
            }
            machines.push(machine);
        }
        Ok(Self { others: machines.len() - 1, mover: machines.swap_remove(0), arrivals, _folder: folder })
    }

    /// Times a move until every machine has it, and the message of each of `answerers`.
    pub fn time_a_move(&self, answerers: &[usize]) -> Outcome<Duration> {
        self.arrivals.lock().unwrap().clear();
        let asked = answerers.iter().map(|number| 1 << number).sum();
        let confirmed = Instant::now();
        self.mover.publish(asked)?;
        self.mover.answer(asked)?;
        let last = || self.arrivals.lock().unwrap().get(self.others * (1 + answerers.len()) - 1).copied();
        Ok(wait_for("the bare move", last)? - confirmed)
    }
}

fn links(sockets: Vec<TcpStream>, size: usize) -> io::Result<(Sender, Vec<Packets>)> {
    let mut incoming: Vec<Packets> = Vec::new();
    for socket in &sockets {
        socket.set_nodelay(true)?;
        let mut socket = socket.try_clone()?;
        incoming.push(Box::new(std::iter::from_fn(move || {
            let mut packet = vec![0; size];
            socket.read_exact(&mut packet).ok().map(|()| packet)
        })));
    }
    let send = move |packet: &[u8]| {
        for mut socket in &sockets {
            socket.write_all(packet)?;
        }
        Ok(())
    };
    Ok((Box::new(send), incoming))
}

impl Machine {
    /// `asked` has a bit for each machine that must answer.
    fn publish(&self, asked: u8) -> io::Result<()> {
        let mut packet = vec![asked; self.size - Signature::BYTE_SIZE];
        packet.extend(self.key.sign(&packet).to_bytes());
        (&self.journal).write_all(&packet)?;
        self.journal.sync_data()?;
        (self.send)(&packet)
    }

    fn answer(&self, asked: u8) -> io::Result<()> {
        if asked & 1 << self.number == 0 { Ok(()) } else { self.publish(0) }
    }

    fn receive(&self, packet: &[u8]) -> io::Result<()> {
        let (body, signature) = packet.split_last_chunk().expect("it ends with a signature");
        self.key.verify_strict(body, &Signature::from_bytes(signature)).expect("the signature holds");
        (&self.journal).write_all(packet)?;
        self.arrivals.lock().unwrap().push(Instant::now());
        self.answer(body[0])
    }
}
