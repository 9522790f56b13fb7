//! The [`Game`] trait, the types in its methods, and [`Play`], which runs one.

pub(crate) mod bot;
pub(crate) mod cheat;
pub(crate) mod info;
pub(crate) mod load;
pub(crate) mod option;
pub(crate) mod play;
pub(crate) mod request;
pub(crate) mod results;
pub(crate) mod rng;
pub(crate) mod setup;
pub(crate) mod setup_error;
pub(crate) mod stats;
pub(crate) mod step;
pub(crate) mod view;

use crate::content::Mistake;
use crate::{
    Bot, Cheat, Face, Faces, GameStep, Handle, Info, Play, Request, Results, Seat, Setup, Side, Skill, Stats,
    Text, View,
};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;
use std::sync::Arc;

/// How a game came out.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// Who won, in seat order. It may be nobody.
    pub winners: Vec<Seat>,
    /// The team that won.
    pub side: Option<Side>,
    /// One sentence on who won and why.
    pub why: Text,
}

impl Ending {
    /// A win for these seats, and for no team.
    pub fn new(winners: Vec<Seat>, why: Text) -> Self {
        Self { winners, side: None, why }
    }
}

/// A breach of the rules that everybody can see at once.
#[derive(Clone, Debug, PartialEq)]
pub struct Foul {
    /// Who did it.
    pub seat: Seat,
    /// What they did.
    pub text: Text,
}

/// A point of a game that a replay marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The step in which it happened.
    pub step: GameStep,
    /// One sentence on what happened.
    pub text: Text,
}

/// Something that a seat has just learned.
pub enum News<'a, G: Game> {
    /// The seat sealed these choices.
    Sealed(&'a [G::Choice]),
    /// The seat looked at a card.
    Saw(Handle, Face),
    /// The given seat showed this one a card.
    Shown(Seat, Handle, Face),
    /// The seat showed a card.
    Showed(Handle, Face),
    /// Everybody was told this.
    Public(&'a G::Event),
}

/// A game. The implementing type is its public state, which is the same on every computer.
///
/// The state is encoded and hashed after every step. So it has no floats and no hash maps, and it
/// leaves its [`Game::Rules`] out with `#[serde(skip)]`.
///
/// One type plays every rules version of the game. State that a later version adds is an `Option` with
/// `#[serde(skip_serializing_if = "Option::is_none")]`. It is `None` under the older rules, so it is in
/// neither their hash nor their JSON. New choices go last, both in their enum and in a menu.
pub trait Game: Clone + Serialize + Send + Sync + 'static {
    /// Static metadata: id, versions, seat range, content and translations.
    const INFO: &'static Info;

    /// The content file as written, without its `game` and `version` keys.
    type Content: DeserializeOwned;
    /// The checked content, with any precomputed tables and the switches that [`Game::configure`] sets.
    type Rules: Send + Sync;
    /// What a seat remembers besides the faces that it has seen.
    type Secrets: Clone + Debug + Default + PartialEq + Serialize + Send + Sync;
    /// One option that a seat can pick. An option that can be sealed must encode in 15 bytes.
    type Choice: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// The answer to a claim. It is public, so it holds no more than the rules announce.
    type Answer: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// Something that happened.
    type Event: Clone + Debug + PartialEq + Serialize + Send + Sync;

    /// Accepts only content that can be played to an end at every seat count.
    ///
    /// The content in every record goes through this, so it must keep accepting what it once accepted.
    fn check(content: Self::Content) -> Result<Self::Rules, Mistake>;

    /// Further checks, for the content of a new table only. A later release may make them stricter.
    fn check_for_hosting(_rules: &Self::Rules) -> Result<(), Mistake> {
        Ok(())
    }

    /// Sets the named switches in `rules` from [`Setup::rules_version`] and the table's options, before
    /// the game starts. This is the only place where a game reads the version number.
    fn configure(_rules: &mut Self::Rules, _setup: &Setup) {}

    /// The state before the first step.
    fn start(rules: Arc<Self::Rules>, setup: &Setup) -> Self;

    /// What the next step asks for. The list is empty once the game has ended.
    fn requests(&self) -> Vec<Request>;

    /// Takes the step's public results, and logs an event for all that they made public.
    ///
    /// Opened choices and answers come from peers unchecked. One that is impossible is a
    /// [`Foul`]; one that is merely false must leave a game that can go on.
    fn apply(&mut self, results: &mut Results<Self>, log: &mut Vec<Self::Event>) -> Result<(), Foul>;

    /// Updates one seat's secrets after a step: first with its private news, then with each
    /// public event. `self` is the state after the step. What goes in `log` is for that seat alone.
    fn learn(
        &self,
        _seat: Seat,
        _secrets: &mut Self::Secrets,
        _faces: &Faces,
        _news: News<'_, Self>,
        _log: &mut Vec<Self::Event>,
    ) {
    }

    /// The public list that a `Choose` indexes. It is never empty for a seat that is asked.
    fn menu(&self, _seat: Seat) -> Vec<Self::Choice> {
        Vec::new()
    }

    /// Whether the seat's secrets let it pick this from the menu. They always allow something.
    fn may_choose(_view: View<'_, Self>, _choice: &Self::Choice) -> bool {
        true
    }

    /// The menu without what [`Game::may_choose`] forbids. A game with a long menu can override this to
    /// compute the same list faster.
    fn allowed(view: View<'_, Self>) -> Vec<Self::Choice> {
        let mut menu = view.game.menu(view.seat);
        menu.retain(|choice| Self::may_choose(view, choice));
        menu
    }

    /// The options for the next part of a `Seal`. The list is never empty for the first part, and is empty
    /// once the move is complete.
    fn seal_options(_view: View<'_, Self>, _picked: &[Self::Choice]) -> Vec<Self::Choice> {
        Vec::new()
    }

    /// The whole move that declines the seat's `Seal`, if nobody should have to wait for that seat, as with a
    /// side bet. A person's computer seals it for them once the seats that must decide have done so.
    fn pass(&self, _seat: Seat) -> Option<Self::Choice> {
        None
    }

    /// The option that stands for showing this card in a `Show`.
    fn showing(_card: Handle, _face: Face) -> Option<Self::Choice> {
        None
    }

    /// The true answer to the claim that is being asked.
    fn answer(view: View<'_, Self>) -> Self::Answer;

    /// The round being played, counting from 1; 0 during set-up.
    fn round(&self) -> u32;

    /// The result, once the game has ended.
    fn ending(&self) -> Option<Ending>;

    /// The seat's team, once the seat knows it.
    fn side(_view: View<'_, Self>) -> Option<Side> {
        None
    }

    /// A bot for `Easy` or `Hard`. Unless a game has its own, they play at random.
    fn bot(_skill: Skill) -> Box<dyn Bot<Self>> {
        Skill::Random.bot()
    }

    /// The ways in which a demonstration can cheat at this game.
    fn cheats() -> Vec<Cheat<Self>> {
        Vec::new()
    }

    /// Cheats that few games give a chance for. They are not listed for players, and a test sets each one up.
    fn rare_cheats() -> Vec<Cheat<Self>> {
        Vec::new()
    }

    /// One sentence on what is wanted now, and from whom.
    fn headline(&self) -> Text;

    /// An event as a sentence in the third person, or `None` to leave it out of the story.
    fn tell(&self, event: &Self::Event) -> Option<Text>;

    /// The moments that a replay marks, in order. `play` is the game as far as it went, with the secrets of
    /// the seats that were opened, which may be none.
    fn moments(_play: &Play<Self>) -> Vec<Moment> {
        Vec::new()
    }

    /// Every seat, in the order of play of a finished game.
    fn order(play: &Play<Self>) -> Vec<Seat> {
        Seat::all(play.known.len()).collect()
    }

    /// Adds the samples of a finished game to the figures of a simulation. `play` has every secret open.
    fn sample(_play: &Play<Self>, _stats: &mut Stats) {}

    /// The six-sided dice that a public event shows: who threw each, and its face from 1 to 6.
    fn dice(_event: &Self::Event) -> Vec<(Seat, u8)> {
        Vec::new()
    }

    /// A few words that name an option.
    fn label(&self, choice: &Self::Choice) -> Text;

    /// As [`Game::label`], for the seat that chooses. It may name a card that only this seat knows.
    fn own_label(view: View<'_, Self>, choice: &Self::Choice) -> Text {
        view.game.label(choice)
    }

    /// Explains why `choice` is not among the options. It may be any value of its type.
    fn objection(view: View<'_, Self>, picked: &[Self::Choice], choice: &Self::Choice) -> Text;

    /// Describes a false answer beside the true one. `said` may be any value of its type.
    fn lie(view: View<'_, Self>, said: &Self::Answer) -> Text;
}
