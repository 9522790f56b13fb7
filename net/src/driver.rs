//! A node's own thread: it takes commands and frames, and keeps everybody told.
//!
//! What the others must know is sent as whole states (a hello, a plan, a roster) whenever it has
//! changed or a link is new. So nothing here depends on a frame that a broken link may have lost.

mod announce;
mod door;
mod hosting;
mod playing;
mod seeking;
mod visiting;

use crate::address::{self, DEFAULT_PORT, Typed};
use crate::hub::{Event, Hub, Ports};
use crate::neighbours::Neighbours;
use crate::party::Party;
use crate::rate::Rate;
use crate::sitting::Sitting;
use crate::store::{self, Profile};
use crate::wire::Frame;
use crate::{Acquaintance, Command, Config, GameRef, Notice, Person, Place, Snapshot, Trouble, WORDS, typed};
use hosting::Host;
use seeking::Seeker;
use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use visiting::Visit;
use waxseal_engine::{Text, Words, text};
use waxseal_protocol::{Identity, MachineKey, Name};

const TICK: Duration = Duration::from_millis(250);
const NOTICES: usize = 16;

pub(crate) enum Input {
    Command(Box<Command>),
    Network(Event),
    Resolved(Typed, Result<Vec<SocketAddr>, Trouble>),
    Stop,
}

/// Where the player is.
#[derive(Default)]
enum Spot {
    #[default]
    Home,
    Seeking(Box<Seeker>),
    Hosting(Box<Host>),
    Visiting(Box<Visit>),
    Sitting(Box<Sitting>),
}

pub(crate) struct Driver {
    config: Config,
    identity: Identity,
    name: Name,
    started: Instant,
    inputs: mpsc::Sender<Input>,
    neighbours: Neighbours,
    /// The addresses that the configuration gives to try.
    given: Vec<SocketAddr>,
    spot: Spot,
    party: Party,
    /// A finished game that another player still lacks some of, and since when it has been kept.
    retired: Option<(Box<Sitting>, Instant)>,
    revivals: Rate,
    notices: Vec<Notice>,
    /// When all but the game was last seen to; never, if something has happened to it since. A move then
    /// costs no more than the game's own work.
    minded: Option<Instant>,
    last_id: u64,
    /// Last, so that its lock is held until the links are closed.
    profile: Profile,
}

impl Driver {
    pub fn new(config: Config, inputs: mpsc::Sender<Input>) -> Result<Self, Trouble> {
        let asked = config.name.as_deref().map(typed::name).transpose()?;
        let given = address::resolve_all(config.network.as_ref().map_or(&[], |network| &network.addresses))?;
        let (root, mut troubles) = (store::data_folder(config.data_dir.as_deref())?, Vec::new());
        let (profile, resumed) = match &config.resume {
            Some(wanted) => {
                Profile::open_to_resume(&root, wanted, &mut troubles).map(|(it, id)| (it, Some(id)))?
            }
            None => (Profile::open(&root, &mut troubles)?, None),
        };
        let hub = start_hub(&config, &profile, resumed, inputs.clone(), &mut troubles)?;
        let name = asked.map_or_else(|| usual_name(&profile), Ok)?;
        if config.name.as_ref().is_some_and(|typed| typed::was_mended(typed, name.as_str())) {
            troubles.push(Trouble::NameMended(name.to_string()));
        }
        let mut driver = Self {
            config,
            identity: Identity::from_seed(profile.seed),
            name,
            started: Instant::now(),
            inputs,
            neighbours: Neighbours::new(hub),
            given,
            spot: Spot::Home,
            party: Party::default(),
            retired: None,
            revivals: Rate::default(),
            notices: Vec::new(),
            minded: None,
            last_id: 0,
            profile,
        };
        troubles.into_iter().for_each(|trouble| driver.tell(trouble));
        resumed.map_or(Ok(()), |id| driver.resume(id))?;
        Ok(driver)
    }

    pub fn handle(&mut self, input: Input) -> ControlFlow<()> {
        let done = match input {
            Input::Command(command) => self.obey(*command),
            Input::Network(event) => self.observe(&event),
            Input::Resolved(typed, addresses) => {
                self.minded = None;
                self.resolved(&typed, addresses)
            }
            Input::Stop => {
                self.minded = None;
                self.advance();
                self.go_home();
                self.close_retired();
                self.tidy_up();
                return ControlFlow::Break(());
            }
        };
        done.unwrap_or_else(|trouble| self.tell(trouble));
        ControlFlow::Continue(())
    }

    /// Does all that the inputs and the time have made due, and says whether the snapshot may have changed.
    pub fn advance(&mut self) -> bool {
        let due = match self.spot {
            Spot::Home | Spot::Sitting(_) => Ok(()),
            Spot::Seeking(_) => self.seek(),
            Spot::Hosting(_) => self.mind_lobby(),
            Spot::Visiting(_) => self.mind_host(),
        };
        if let Err(trouble) = due.and_then(|()| self.play()) {
            self.go_home();
            self.tell(trouble);
        }
        let is_only_play = matches!(self.spot, Spot::Sitting(_))
            && self.retired.is_none()
            && self.minded.is_some_and(|when| when.elapsed() < TICK);
        if is_only_play {
            self.send_packets();
        } else {
            self.note_whereabouts();
            self.serve_retired();
            self.announce();
            self.minded = Some(Instant::now());
        }
        self.look_again() || !is_only_play
    }

    /// Brings the game that is shown up to date, and says whether that was a change.
    pub fn look_again(&mut self) -> bool {
        if let Spot::Sitting(sitting) = &mut self.spot { sitting.look_again() } else { false }
    }

    /// Does what can wait for a quiet moment.
    pub fn tidy_up(&mut self) {
        self.profile.players.save().unwrap_or_else(|trouble| self.tell(trouble));
    }

    /// How long nothing is due.
    pub fn rest(&self) -> Duration {
        match &self.spot {
            Spot::Sitting(sitting) => sitting.rest(self.pacing()).map_or(TICK, |rest| rest.min(TICK)),
            _ => TICK,
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), Trouble> {
        if !matches!(command, Command::Decide { .. }) {
            self.minded = None;
        }
        match command {
            Command::Rename(typed) => self.rename(&typed)?,
            Command::Configure(settings) => {
                self.profile.remembered.configure(settings);
                self.profile.remembered.save()?;
            }
            Command::Dismiss(id) => self.notices.retain(|notice| notice.id != id),
            Command::Host(hosting) => self.host(&hosting)?,
            Command::PlayAlone(hosting, skill) => self.play_alone(hosting, skill)?,
            Command::Join(joining) => self.join(joining)?,
            Command::Resume(id) => self.resume(id)?,
            Command::Abandon(id) => self.abandon(id)?,
            Command::Leave => self.go_home(),
            Command::Ready(ready) => self.be_ready(ready),
            Command::Volunteer(part, asks) => self.volunteer(part, asks),
            Command::Arrange(change) => self.arrange(&change)?,
            Command::Start => self.start()?,
            Command::Decide { step, picks } => self.at_table(|sitting| sitting.decide(step, &picks))?,
            Command::Propose(motion) => self.at_table(|sitting| sitting.propose(motion))?,
            Command::Vote(yes) => self.sittings().for_each(|sitting| sitting.vote(yes)),
            Command::Again(game) => self.again(game)?,
            Command::Chat(said) => self.chat(said),
            Command::Nudge(seat) => self.nudge(seat),
        }
        Ok(())
    }

    fn observe(&mut self, event: &Event) -> Result<(), Trouble> {
        let minded = self.minded.take();
        self.neighbours.handle(event);
        match *event {
            Event::Linked { peer, .. } | Event::Unlinked(peer) => self.relink(peer),
            Event::Frame { peer, ref bytes, .. } => {
                if let Some((frame, packet)) = self.neighbours.read(peer, bytes) {
                    self.minded = minded.filter(|_| matches!(frame, Frame::Packet(_)));
                    // Whatever is wrong with a table that a frame leads to, there is no staying at it.
                    return self.receive(peer, frame, packet).inspect_err(|_| self.go_home());
                }
            }
            Event::Reached(..) | Event::Heard(_) | Event::Listening(_) => {}
        }
        Ok(())
    }

    fn receive(&mut self, peer: MachineKey, frame: Frame, packet: &[u8]) -> Result<(), Trouble> {
        match frame {
            Frame::Hello(hello) => self.greet(peer, &hello),
            Frame::Knock(knock) => self.answer_knock(peer, &knock),
            Frame::Challenge(share) => self.answer_challenge(peer, share)?,
            Frame::Refusal(refusal) => self.be_refused(peer, refusal)?,
            Frame::Plan(plan) => self.read_plan(peer, plan)?,
            Frame::Ready(edition) => self.note_ready(peer, edition),
            Frame::Volunteer(part, asks) => self.note_volunteer(peer, &part, asks),
            Frame::Start(terms) => self.read_terms(peer, terms)?,
            Frame::Roster(roster) => self.read_roster(peer, roster),
            Frame::Packet(game) => {
                self.sittings().filter(|it| it.id == game).for_each(|it| it.receive(peer, packet));
            }
            Frame::Chat(said) => drop(self.hear(peer, &said)),
            Frame::Nudge => self.be_nudged(peer),
            Frame::Leaving => self.see_off(peer)?,
        }
        Ok(())
    }

    /// A link has ended, or a new one has taken its place.
    fn relink(&mut self, peer: MachineKey) {
        self.party.spectators.remove(&peer);
        self.party.vouched.remove(&peer);
        self.party.chat.relink(peer);
        self.take_attendance(peer);
        match &mut self.spot {
            Spot::Hosting(host) => host.miss(peer),
            Spot::Visiting(visit) => visit.miss(peer),
            _ => {}
        }
    }

    fn see_off(&mut self, peer: MachineKey) -> Result<(), Trouble> {
        self.party.spectators.remove(&peer);
        self.party.last_game.remove(&peer);
        match &mut self.spot {
            Spot::Hosting(host) => host.plan.unseat(peer),
            Spot::Visiting(visit) if visit.caller.door == peer => return Err(Trouble::HostGone),
            Spot::Sitting(sitting) if sitting.is_player(peer) => self.reopen_lobby(Some(peer)),
            _ => {}
        }
        Ok(())
    }

    fn go_home(&mut self) {
        self.neighbours.send_to(self.members().into_keys(), &Frame::Leaving, &[]);
        if let Spot::Seeking(seeker) = &self.spot {
            seeker.caller.iter().for_each(|caller| self.neighbours.send(caller.door, &Frame::Leaving));
        }
        self.move_to(Spot::Home);
        self.party = Party::default();
    }

    /// Goes elsewhere with the same party.
    fn move_to(&mut self, spot: Spot) {
        self.minded = None;
        if let Spot::Sitting(sitting) = std::mem::replace(&mut self.spot, spot) {
            self.rise_from(sitting);
        }
    }

    fn rename(&mut self, typed: &str) -> Result<(), Trouble> {
        self.name = typed::name(typed)?;
        if typed::was_mended(typed, self.name.as_str()) {
            self.tell(Trouble::NameMended(self.name.to_string()));
        }
        match &mut self.spot {
            Spot::Hosting(host) => host.plan.rename(self.identity.key(), &self.name),
            Spot::Visiting(visit) => {
                visit.caller.knock.name = self.name.clone();
                self.neighbours.send(visit.caller.door, &Frame::Knock(visit.caller.knock.clone()));
            }
            _ => {}
        }
        self.profile.remembered.name = Some(self.name.to_string());
        self.profile.remembered.save()
    }

    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    fn tell(&mut self, trouble: Trouble) {
        self.notices.retain(|notice| notice.trouble != trouble);
        self.notices.drain(..self.notices.len().saturating_sub(NOTICES - 1));
        self.minded = None;
        let id = self.next_id();
        self.notices.push(Notice { id, trouble });
    }

    fn person(&self, name: &Name, key: MachineKey) -> Person {
        let acquaintance = if key == self.identity.key() {
            Acquaintance::Known
        } else {
            self.profile.players.recognise(name.as_str(), key)
        };
        Person { name: name.to_string(), fingerprint: key.fingerprint(), acquaintance }
    }

    pub fn snapshot(&self) -> Snapshot {
        let (me, games) = (self.identity.key(), &self.profile.games);
        let person = |name: &Name, key| self.person(name, key);
        let place = match &self.spot {
            Spot::Home => Place::Home,
            Spot::Seeking(seeker) => Place::Joining(seeker.joining.clone()),
            Spot::Hosting(host) => Place::Lobby(host.plan.show(host.game.info(), me, person).into()),
            Spot::Visiting(visit) => Place::Lobby(visit.plan.show(visit.game.info(), me, person).into()),
            Spot::Sitting(sitting) => {
                let next_host = sitting
                    .finish()
                    .and_then(|_| self.next_lobby(sitting.id))
                    .map(|(_, advert)| advert.host.clone());
                Place::Table(sitting.show(next_host).into())
            }
        };
        Snapshot {
            name: self.name.to_string(),
            fingerprint: me.fingerprint(),
            settings: self.profile.remembered.settings().clone(),
            network: self.neighbours.network(),
            nearby: self.neighbours.tables(self.config.games, |id| games.is_unfinished(id)),
            unfinished: games.unfinished.clone(),
            past: games.past.clone(),
            place,
            company: self.party.show(),
            notices: self.notices.clone(),
        }
    }
}

/// Starts the hub. Failing to is the end only if an address to listen on was asked for.
fn start_hub(
    config: &Config,
    profile: &Profile,
    resumed: Option<GameRef>,
    inputs: mpsc::Sender<Input>,
    troubles: &mut Vec<Trouble>,
) -> Result<Option<Hub>, Trouble> {
    let Some(network) = &config.network else { return Ok(None) };
    // Without mDNS, the others can find this computer again only on the port that it had.
    let port_of = |id: GameRef| profile.games.notes(id).port;
    let usual = (profile.first && network.listen.is_none()).then_some(DEFAULT_PORT);
    let ports =
        [resumed.and_then(port_of), usual, profile.games.unfinished.first().and_then(|it| port_of(it.id))];
    let deliver = move |event| drop(inputs.send(Input::Network(event)));
    match Hub::start(profile.seed, network, Ports::Prefer(ports.into_iter().flatten().collect()), deliver) {
        Err(trouble) if network.listen.is_none() => {
            troubles.push(trouble);
            Ok(None)
        }
        started => started.map(Some),
    }
}

/// The remembered name, or else the account's.
fn usual_name(profile: &Profile) -> Result<Name, Trouble> {
    let account = ["USER", "USERNAME"].into_iter().find_map(|variable| std::env::var(variable).ok());
    let capitalised = account.map(|account| {
        account
            .chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .chain(account.chars().skip(1))
            .collect::<String>()
    });
    let known = [&profile.remembered.name, &capitalised]
        .into_iter()
        .flatten()
        .find_map(|name| typed::name(name).ok());
    known.map_or_else(|| typed::name(&say(profile, &text!("net-player"))), Ok)
}

fn say(profile: &Profile, text: &Text) -> String {
    Words::new(profile.remembered.settings().language.as_deref().unwrap_or("en"), &[WORDS]).say(text)
}
