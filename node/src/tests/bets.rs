//! A decision that can be declined holds nobody up.

use super::*;
use std::sync::Arc;
use waxseal_engine::content::Mistake;
use waxseal_engine::testing::Gamble;
use waxseal_engine::{Ending, Foul, Game, Info, Listing, Request, Results, Setup, Text, View};

/// A game of two with no end. In each step seat 0 must seal a move, and seat 1 may bet.
#[derive(Clone, serde::Serialize)]
struct SideBets(u32);

impl Game for SideBets {
    const INFO: &'static Info = Gamble::INFO;

    type Content = <Gamble as Game>::Content;
    type Rules = ();
    type Secrets = ();
    type Choice = bool;
    type Answer = ();
    type Event = ();

    fn check(_: Self::Content) -> Result<(), Mistake> {
        Ok(())
    }

    fn start(_: Arc<()>, _: &Setup) -> Self {
        Self(1)
    }

    fn requests(&self) -> Vec<Request> {
        vec![Request::Seal { seats: Seat::all(2).collect(), parts: 1 }]
    }

    fn apply(&mut self, _: &mut Results<Self>, _: &mut Vec<()>) -> Result<(), Foul> {
        self.0 += 1;
        Ok(())
    }

    fn seal_options(_: View<'_, Self>, picked: &[bool]) -> Vec<bool> {
        if picked.is_empty() { vec![true, false] } else { Vec::new() }
    }

    fn pass(&self, seat: Seat) -> Option<bool> {
        (seat == Seat(1)).then_some(false)
    }

    fn answer(_: View<'_, Self>) {}

    fn round(&self) -> u32 {
        self.0
    }

    fn ending(&self) -> Option<Ending> {
        None
    }

    fn headline(&self) -> Text {
        Text::plain("Bet")
    }

    fn tell(&self, (): &()) -> Option<Text> {
        None
    }

    fn label(&self, choice: &bool) -> Text {
        Text::plain(choice.to_string())
    }

    fn objection(view: View<'_, Self>, _: &[bool], _: &bool) -> Text {
        view.game.headline()
    }

    fn lie(view: View<'_, Self>, (): &()) -> Text {
        view.game.headline()
    }
}

const GAMES: &[Listing] = &[Listing::of::<SideBets>()];

fn add(lan: &mut Lan, name: &str, attended: bool) -> Pc {
    let pc = lan.plug_in(name);
    (lan[pc].config.games, lan[pc].config.attended) = (GAMES, attended);
    lan.boot(pc);
    pc
}

#[test]
fn a_bet_is_declined_once_the_mover_has_decided_and_there_was_time_to_place_it() {
    let mut lan = Lan::new(1);
    let pc = add(&mut lan, "Ann", true);
    lan.send(pc, Command::Host(Hosting::new(GAMES[0], 2)));
    let bo = lan.phone(pc, 1, "Bo");
    lan.start_all(&[pc]);
    for (thinking, waited) in [(30, 30), (1, 6)] {
        let (began, table) = (lan.now, lan.table(pc, |table| table.prompt.is_some()));
        let step = table.play.steps();
        assert!(table.seats[0].awaited.is_some() && table.seats[1].awaited.is_none());
        lan.run_for(seconds(thinking));
        assert_eq!(lan.table_of(pc, bo, |_| true).prompt, Some(step));
        lan.send(pc, Action::Decide { step, picks: vec![0] }.into());
        lan.table(pc, |table| table.prompt > Some(step));
        assert_eq!(lan.now - began, seconds(waited));
        lan.act(pc, bo, Action::Decide { step, picks: vec![0] });
        assert_eq!(lan.notices_of(pc, bo), [], "a bet that comes too late is no error");
    }
    lan.lend(pc, Lend::Away(bo, lan.now));
    assert_eq!(lan.table_of(pc, bo, |_| true).prompt, None);
}

#[test]
fn a_program_answers_for_itself() {
    let mut lan = Lan::new(1);
    let all @ [ann, program] = [add(&mut lan, "Ann", true), add(&mut lan, "Bo", false)];
    lan.send(ann, Command::Host(Hosting::new(GAMES[0], 2)));
    lan.join(program, ann);
    lan.start(&all);
    let asked = lan.table(program, |table| table.prompt.is_some()).prompt;
    lan.decide(ann);
    lan.run_for(seconds(60));
    assert_eq!(lan.table(program, |_| true).prompt, asked);
    assert!(lan.table(ann, |_| true).seats[1].awaited.is_some());
}
