//! The reference for a move, with no game and no protocol. One side signs as many bytes as a move has, syncs
//! them to a file and sends them. Each of the others checks the signature and appends them to its own file.

use crate::Outcome;
use crate::nodes::{folder_on_disk, wait_for};
use ed25519_dalek::{Signature, Signer, SigningKey};
use std::fs::File;
use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tempfile::TempDir;
use waxseal_net::testing::Star;

type Sender = Box<dyn FnMut(&[u8]) -> io::Result<()>>;

pub struct Bare {
    key: SigningKey,
    body: Vec<u8>,
    journal: File,
    send: Sender,
    others: usize,
    arrivals: Arc<Mutex<Vec<Instant>>>,
    _folder: TempDir,
}

impl Bare {
    pub fn over_tcp(size: usize, others: u8) -> Outcome<Self> {
        let (listener, mut sockets, mut ends) = (TcpListener::bind("127.0.0.1:0")?, Vec::new(), Vec::new());
        for _ in 0..others {
            let (near, (mut far, _)) = (TcpStream::connect(listener.local_addr()?)?, listener.accept()?);
            near.set_nodelay(true)?;
            sockets.push(near);
            ends.push(std::iter::from_fn(move || {
                let mut packet = vec![0; size];
                far.read_exact(&mut packet).ok().map(|()| packet)
            }));
        }
        let send = move |packet: &[u8]| {
            for socket in &mut sockets {
                socket.write_all(packet)?;
            }
            Ok(())
        };
        Self::new(size, Box::new(send), ends)
    }

    pub fn over_libp2p(size: usize, others: u8) -> Outcome<Self> {
        let (star, ends) = Star::new(others).ok_or("the transports did not connect")?;
        let send = move |packet: &[u8]| {
            star.send(packet);
            Ok(())
        };
        Self::new(size, Box::new(send), ends)
    }

    fn new(
        size: usize,
        send: Sender,
        ends: Vec<impl Iterator<Item = Vec<u8>> + Send + 'static>,
    ) -> Outcome<Self> {
        let (key, folder) = (SigningKey::from_bytes(&[1; 32]), folder_on_disk()?);
        let (others, arrivals) = (ends.len(), Arc::<Mutex<Vec<_>>>::default());
        for (number, packets) in ends.into_iter().enumerate() {
            let mut journal = File::create(folder.path().join(number.to_string()))?;
            let (key, arrivals) = (key.verifying_key(), arrivals.clone());
            std::thread::spawn(move || {
                for packet in packets {
                    let (body, signature) = packet.split_last_chunk().expect("it ends with a signature");
                    key.verify_strict(body, &Signature::from_bytes(signature)).expect("the signature holds");
                    journal.write_all(&packet).expect("the disk has room");
                    arrivals.lock().unwrap().push(Instant::now());
                }
            });
        }
        let (body, journal) =
            (vec![7; size - Signature::BYTE_SIZE], File::create(folder.path().join("own"))?);
        Ok(Self { key, body, journal, send, others, arrivals, _folder: folder })
    }

    pub fn time_a_move(&mut self) -> Outcome<Duration> {
        self.arrivals.lock().unwrap().clear();
        let confirmed = Instant::now();
        let packet = [&self.body[..], &self.key.sign(&self.body).to_bytes()].concat();
        self.journal.write_all(&packet)?;
        self.journal.sync_data()?;
        (self.send)(&packet)?;
        let last = || self.arrivals.lock().unwrap().get(self.others - 1).copied();
        Ok(wait_for("the bare move", last)? - confirmed)
    }
}
