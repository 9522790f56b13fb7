//! What the game does next: a stack of tasks, each of which needs one step or none.

use super::choice::Purchase;
use super::task::{Log, Task};
use super::{Choice, Deck, Event, Portal, Target};
use crate::{Card, Foul, Handle, Request, Results, Seat};

impl Portal {
    pub(super) fn task(&self) -> Option<&Task> {
        self.agenda.last()
    }

    /// Puts tasks ahead of all others, to be done in the order given.
    pub(super) fn schedule<const N: usize>(&mut self, tasks: [Task; N]) {
        self.agenda.extend(tasks.into_iter().rev());
    }

    /// The one seat that decides the present task.
    pub(super) fn decider(&self) -> Option<Seat> {
        match self.task()? {
            Task::Colour(seat) | Task::Trim(seat) => Some(*seat),
            Task::Pay(Purchase::Tithe { .. }) => self.saviour(),
            Task::Turn | Task::Aim(_) | Task::Pay(_) => Some(self.turn.seat),
            Task::Consent { .. } | Task::Cancel | Task::Decree(_) | Task::Doom | Task::Condemn => {
                self.saviour()
            }
            _ => None,
        }
    }

    pub(super) fn step_requests(&self) -> Vec<Request> {
        let Some(task) = self.task() else { return Vec::new() };
        let face_down = |cards: &[Handle]| Request::shuffle(cards.iter().copied());
        let turn_up = |card: Handle| Request::TurnUp { cards: vec![card] };
        let saviour_sees =
            |card: Handle| self.saviour().map(|seat| Request::Look { seat, cards: vec![card] });
        vec![match *task {
            Task::Lay => return self.yet_to_lay().map(|seat| Request::Choose { seat }).collect(),
            Task::Seal(ref ballot) => {
                Request::Seal { seats: self.voters(ballot), parts: self.parts_of(ballot) }
            }
            Task::Count(ref ballot) => {
                Request::Open { seats: self.voters(ballot), parts: 0..self.parts_of(ballot) }
            }
            Task::Deal => return self.piles_to_deal(),
            Task::Reshuffle(deck) => {
                let pile = self.pile(deck);
                let cards = pile.cards.iter().copied().map(Card::Down).chain(pile.discards.iter().copied());
                Request::shuffle(cards)
            }
            Task::MixHand(seat) => face_down(&self.players[seat].grey),
            Task::MixLine(ref cards) => face_down(cards),
            Task::Survey => self.dice_to_start(),
            Task::Produce { dice, .. } => Request::dice(dice.into()),
            Task::Warehouse(_) => Request::dice(2),
            Task::Strike { ref victims, .. } => Request::dice(victims.len()),
            Task::Chance(card) => Request::Roll { sides: self.strike_dice(card) },
            Task::Gift { count, .. } => Request::Roll { sides: vec![4; count.into()] },
            Task::Lot(ref candidates) => Request::Roll { sides: vec![candidates.len() as u32] },
            Task::Look => return self.looks(),
            Task::Gaze(seat) => {
                return self.looks().into_iter().chain(saviour_sees(self.players[seat].grey[0])).collect();
            }
            Task::Unmask(seat) => {
                return self.players[seat].role.and_then(saviour_sees).into_iter().collect();
            }
            Task::Explore(shop) => Request::TurnUp { cards: self.workshop(shop).dealt.to_vec() },
            Task::Revalue { spare: card, .. } | Task::Shed { card, .. } | Task::Trimmed { card, .. } => {
                turn_up(card)
            }
            Task::TurnLine => {
                Request::TurnUp { cards: self.night.line.iter().map(|omen| omen.card).collect() }
            }
            Task::Omen(place) => turn_up(self.night.line[usize::from(place)].card),
            Task::Destruction { .. } => turn_up(*self.pile(Deck::Red).cards.last().expect("it was refilled")),
            Task::Unveil => {
                Request::TurnUp { cards: self.players.iter().filter_map(|player| player.role).collect() }
            }
            _ => Request::Choose { seat: self.decider().expect("the game rests only where it needs a step") },
        }]
    }

    /// The public list of options.
    pub(super) fn options(&self, seat: Seat) -> Vec<Choice> {
        let aims = |targets: Vec<Target>| targets.into_iter().map(Choice::Aim).collect();
        match self.task() {
            Some(Task::Colour(_)) => self.free_colours(),
            Some(Task::Turn) => self.turn_options(),
            Some(&(Task::Aim(card) | Task::Decree(card))) => aims(self.targets(seat, card)),
            Some(Task::Consent { .. }) => vec![Choice::Agree, Choice::Refuse],
            Some(&Task::Pay(purchase)) => self.payments(seat, purchase),
            Some(Task::Lay) => self.lay_options(seat),
            Some(Task::Trim(_)) => self.trims(seat),
            Some(Task::Cancel) => self.cancellations(),
            Some(Task::Doom) => self.red_draws(),
            Some(Task::Condemn) => self.mortals().map(Choice::Condemn).collect(),
            _ => Vec::new(),
        }
    }

    /// Does the present task with the results of its step.
    pub(super) fn apply_step(&mut self, results: &mut Results<Self>, log: &mut Log) -> Result<(), Foul> {
        if let Some(seat) = self.decider() {
            return self.decide(seat, results.chosen(), log);
        }
        match self.agenda.pop().expect("a game that has ended takes no step") {
            Task::Lay => self.lay(results, log),
            Task::Seal(ballot) => self.schedule([Task::Count(ballot)]),
            Task::Count(ballot) => self.count(ballot, results.opened(), log)?,
            Task::Deal => self.deal(results),
            Task::Reshuffle(deck) => self.restack(deck, results.shuffled()),
            Task::MixHand(seat) => self.take_back(seat, results.shuffled()),
            Task::MixLine(_) => self.set_line(results.shuffled()),
            Task::Survey => self.lay_out(&results.rolled(), log),
            Task::Produce { into, .. } => self.produce(results.pips(), into, log),
            Task::Warehouse(shop) => self.fill_warehouse(shop, results.pips(), log),
            Task::Strike { victims, kills_on } => self.strike(&victims, &results.pips(), kills_on, log),
            Task::Chance(card) => self.strike_places(card, &results.rolled(), log),
            Task::Gift { seat, .. } => self.bestow(seat, &results.rolled(), log),
            Task::Lot(candidates) => self.enthrone(candidates[results.rolled()[0] as usize], log),
            Task::Look | Task::Gaze(_) => self.unseen.clear(),
            Task::Explore(shop) => self.explore(shop, &results.turned_up(), log),
            Task::Revalue { workshop, .. } => self.revalue(workshop, results.turned_up()[0], log),
            Task::Shed { played_as, .. } => self.shed(results.turned_up()[0], played_as, log)?,
            Task::Trimmed { seat, .. } => self.trimmed(seat, results.turned_up()[0], log),
            Task::Omen(place) => {
                self.turn_omen(place, results.turned_up()[0]);
                self.heed(place, log);
            }
            Task::TurnLine => self.turn_line(results.turned_up(), log),
            Task::Destruction { mixed } => self.destroy(results.turned_up()[0], mixed, log),
            Task::Unveil => self.unveil(&results.turned_up(), log),
            _ => {}
        }
        Ok(())
    }

    fn decide(&mut self, seat: Seat, choice: Choice, log: &mut Log) -> Result<(), Foul> {
        if self.task() == Some(&Task::Turn) {
            return self.act(choice, log);
        }
        match (self.agenda.pop(), choice) {
            (_, Choice::Colour(colour)) => self.wear(seat, colour, log),
            (Some(Task::Aim(card)), Choice::Aim(target)) => self.aim(card, target, log),
            (Some(Task::Decree(card)), Choice::Aim(target)) => self.decree(seat, card, target, log),
            (Some(Task::Consent { card, target }), _) => {
                log.push(Event::Ruled { saviour: seat, card, agreed: choice == Choice::Agree });
                if choice == Choice::Agree {
                    self.use_blue(card, target, log);
                }
            }
            (Some(Task::Pay(purchase)), _) => self.settle_bill(seat, purchase, choice, log),
            (_, Choice::Discard(card)) => self.trim(seat, card),
            (_, Choice::Cancel(place)) => self.cancel(seat, place, log),
            (_, Choice::Red { mixed }) => self.draw_red(mixed),
            (_, Choice::Condemn(victim)) => self.condemn(victim, log),
            _ => {}
        }
        Ok(())
    }

    /// Works through the agenda until it needs a step. A decision with only one option is made at once,
    /// unless the seat's secrets could affect it.
    pub(super) fn settle(&mut self, log: &mut Log) -> Result<(), Foul> {
        while let Some(is_pause) = self.task().map(Task::is_pause) {
            if is_pause && (self.force_an_exit(log) || self.call_for_victim() || self.end_if_lost()) {
                continue;
            }
            match (self.task(), self.decider()) {
                (Some(Task::Turn), Some(seat)) if self.players[seat].is_playing() => break,
                (Some(Task::Turn), _) => {
                    self.agenda.pop();
                }
                (_, Some(seat)) => match self.options(seat)[..] {
                    [] => {
                        self.agenda.pop();
                    }
                    [only] => self.decide(seat, only, log)?,
                    _ => break,
                },
                (_, None) => {
                    if !self.do_without_step(log) {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// Does the present task if it needs no step, and returns whether it did.
    fn do_without_step(&mut self, log: &mut Log) -> bool {
        let Some(task) = self.agenda.pop() else { return false };
        match task {
            Task::BeginRound => self.begin_round(log),
            Task::BeginTurn(seat) => self.begin_turn(seat, log),
            Task::Draw { seat, deck, up_to } => self.draw(seat, deck, up_to),
            Task::Elect { barred } => self.call_election(barred, log),
            Task::Dusk => {
                self.bless();
                self.schedule([Task::Lay]);
            }
            Task::Stray(cards) => self.add_strays(cards),
            Task::Heed(place) => self.heed(place, log),
            Task::Midnight => self.midnight(log),
            Task::EndRound => self.end_round(log),
            Task::Look if self.unseen.is_empty() => {}
            _ => {
                self.agenda.push(task);
                return false;
            }
        }
        true
    }
}
