//! A test for each rule, on the convent of `content-1.toml`: read its plan beside them. That file never
//! changes, so tuning the built-in content moves none of these positions.

mod balance;
mod blessings;
mod board;
mod bots;
mod catches;
mod cheats;
mod deduction;
mod grace;
mod guards;
mod novices;
mod senses;
mod variants;

use super::Choice::{Step, Stop};
use super::Guard::{Abbess, Prioress};
use super::Heading::{East, North, South, West};
use super::Pace::{Run, Sneak, Still, Walk};
use super::*;
use crate::{Luck, Referee, Words};
use std::sync::LazyLock;

const KEEPER: Seat = Seat(0);
/// This novice's cell is space 154.
const ANN: Seat = Seat(1);
/// This novice's cell is space 129.
const BEA: Seat = Seat(2);

const MATINS: RouteId = RouteId(0);
const BOOKS: RouteId = RouteId(5);
/// This route passes 49, 50, 51, 52, 64, 79, 92, 109, 108, 107 and 121, and ends on 139.
const PROCESSION: RouteId = RouteId(6);
const BED_CHECK: RouteId = RouteId(10);

const RELEASED: &str = Cloister::INFO.earlier_content[0].text;

static CONVENT: LazyLock<Arc<Convent>> = LazyLock::new(|| convent(&Setup::plain::<Cloister>(2)));
static WORDS: LazyLock<Words> = LazyLock::new(|| Words::new("en", &[]).naming(["Keeper", "Ann", "Bea"]));

fn at(number: u8) -> Space {
    Space::new(number).unwrap()
}

fn numbers(spaces: impl IntoIterator<Item = Space>) -> Vec<u8> {
    spaces.into_iter().map(Space::number).collect()
}

fn say(text: &Text) -> String {
    WORDS.try_say(text).unwrap()
}

fn convent(setup: &Setup) -> Arc<Convent> {
    Setup { content: RELEASED.to_owned(), ..setup.clone() }.rules::<Cloister>().unwrap()
}

fn dealt(setup: &Setup, seed: u64) -> Referee<Cloister> {
    let is_plain = setup.rules_version > 1 && setup.options.keys().all(|key| key == "guards");
    let convent = if is_plain { CONVENT.clone() } else { convent(setup) };
    let mut referee = Referee::before_first_step(convent, setup, Luck::seeded(seed));
    referee.play_on();
    referee
}

/// A game to arrange and play by hand.
struct Night(Referee<Cloister>);

impl Night {
    /// The first round. Nobody has a blessing, every novice wants the cards (key 66, wish 45), and
    /// both guards are out of the way: in the chapel, bound for the library.
    fn new(seats: usize) -> Self {
        Self::under(Setup::plain::<Cloister>(seats))
    }

    /// As [`Night::new`], with that table's options and rules version.
    fn under(setup: Setup) -> Self {
        let seats = setup.seats();
        let mut night = Self(dealt(&setup.with("guards", "0"), 1));
        night.0.pick(0);
        night.0.pick(0);
        night.0.arrange(|game| game.blessed = Some(Blessing::Nudge));
        for seat in Seat::all(seats) {
            night.0.arrange_secrets(seat, |secrets| {
                secrets.blessing = None;
                if let Some(errand) = &mut secrets.errand {
                    errand.wish = WishId::all().nth(2).unwrap();
                }
            });
        }
        night.post(Abbess, 18, West, BOOKS).post(Prioress, 18, West, BOOKS);
        night
    }

    /// A night with the Abbess on 49, about to walk east along the cloister, and Ann on that space.
    fn in_the_cloister(ann: u8) -> Self {
        let mut night = Self::new(2);
        night.post(Abbess, 49, East, PROCESSION).post(Prioress, 4, West, BOOKS).put(ANN, ann);
        night
    }

    fn post(&mut self, guard: Guard, space: u8, facing: Heading, route: RouteId) -> &mut Self {
        self.0.arrange(|game| {
            game.guards[guard] = Patrol { at: at(space), facing, route: Some(route), ..game.guards[guard] }
        });
        self
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Errand)) -> &mut Self {
        self.0.arrange_secrets(seat, |secrets| change(secrets.errand.as_mut().unwrap()));
        self
    }

    fn put(&mut self, seat: Seat, space: u8) -> &mut Self {
        self.change(seat, |errand| errand.at = at(space))
    }

    fn give_key(&mut self, seat: Seat) -> &mut Self {
        self.change(seat, |errand| errand.has_key = true)
    }

    fn give_wish(&mut self, seat: Seat) -> &mut Self {
        self.change(seat, |errand| (errand.has_key, errand.has_wish) = (true, true))
    }

    fn bless(&mut self, seat: Seat, blessing: Blessing) -> &mut Self {
        self.0.arrange(|game| {
            if seat == KEEPER {
                game.blessed = None;
            }
        });
        self.0.arrange_secrets(seat, |secrets| secrets.blessing = Some(blessing));
        self
    }

    /// Fixes the next dice. Each hearing die is followed by its spare.
    fn will_roll(&mut self, pips: &[u32]) -> &mut Self {
        self.0.luck().will_roll(pips.iter().map(|pips| pips - 1));
        self
    }

    #[track_caller]
    fn choose(&mut self, choices: &[Choice]) -> &mut Self {
        for &choice in choices {
            if let Err(objection) = self.0.choose(choice) {
                panic!("{choice:?} is refused: {}", say(&objection));
            }
        }
        self
    }

    /// Plays a card, and takes these steps.
    #[track_caller]
    fn begin(&mut self, pace: Pace, path: &[u8]) -> &mut Self {
        self.choose(&[Choice::Pace(pace)]).steps(path)
    }

    #[track_caller]
    fn steps(&mut self, path: &[u8]) -> &mut Self {
        self.choose(&path.iter().map(|&space| Step(at(space))).collect::<Vec<_>>())
    }

    /// A novice's whole move.
    #[track_caller]
    fn go(&mut self, pace: Pace, path: &[u8]) -> &mut Self {
        self.begin(pace, path).choose(&[Stop])
    }

    /// The only novice stands still, and rolls too low to be heard.
    fn hush(&mut self) -> &mut Self {
        self.will_roll(&[1, 1]).go(Still, &[])
    }

    /// Ends the guards' turn as soon as the rules allow, without listening.
    fn pass(&mut self) -> &mut Self {
        while self.0.prompt().is_some_and(|prompt| prompt.seat == KEEPER) {
            let stop = self.options().iter().position(|&option| option == Stop);
            self.0.pick(stop.unwrap_or(0));
        }
        self
    }

    #[track_caller]
    fn refusal(&mut self, choice: Choice) -> String {
        say(&self.0.choose(choice).expect_err("the choice is allowed"))
    }

    fn options(&self) -> Vec<Choice> {
        self.0.prompt().map(|prompt| prompt.options.clone()).unwrap_or_default()
    }

    fn game(&self) -> &Cloister {
        self.0.game()
    }

    fn novice(&self, seat: Seat) -> &Novice {
        self.game().novice(seat).unwrap()
    }

    fn guard(&self, guard: Guard) -> Patrol {
        self.game().guards[guard]
    }

    fn errand(&self, seat: Seat) -> &Errand {
        self.0.view(seat).secrets.errand.as_ref().unwrap()
    }

    /// What everybody was told from the first round on.
    fn told(&self) -> Vec<Event> {
        let events = self.0.play().log().iter().map(|logged| logged.event.clone());
        events.skip_while(|event| !matches!(event, Event::Round { .. })).skip(1).collect()
    }

    /// Each noise so far: who heard it, and through which space.
    fn noises(&self) -> Vec<(Guard, u8)> {
        let heard = |event| match event {
            Event::Heard { guard, toward, .. } => Some((guard, toward.number())),
            _ => None,
        };
        self.told().into_iter().filter_map(heard).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.game().ending().map(|ending| ending.winners)
    }
}
