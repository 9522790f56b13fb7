//! The data that a view may draw.

use super::Notes;
use crate::widgets::{Pawn, Say, WidgetKey, relay};
use egui::{Context, Rect};
use std::cell::RefCell;
use waxseal_engine::{Face, Game, Handle, Play, Seat, Text, View, text};

/// One thing to explain in a guided game.
#[derive(Clone)]
pub struct Tip {
    pub text: Text,
    pub about: About,
}

/// What a tip explains.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum About {
    /// An area of the drawn board. In the window's output it may be any area of the stage.
    Area(Rect),
    /// An element of a panel.
    Widget(WidgetKey),
}

impl From<Rect> for About {
    fn from(rect: Rect) -> Self {
        Self::Area(rect)
    }
}

impl From<WidgetKey> for About {
    fn from(key: WidgetKey) -> Self {
        Self::Widget(key)
    }
}

/// The game as a view sees it. It holds only the secrets that may be drawn.
pub struct Scene<'a, G: Game> {
    pub(super) ctx: &'a Context,
    pub(super) play: &'a Play<G>,
    pub(super) seat: Option<Seat>,
    pub(super) replay: bool,
    pub(super) winners: &'a [Seat],
    pub(super) pawn: fn(&G, Seat) -> Option<Pawn>,
    pub(super) tips: RefCell<Vec<Tip>>,
    pub(super) notes: RefCell<Notes>,
}

impl<'a, G: Game> Scene<'a, G> {
    /// The game, with its log and its requests.
    pub fn play(&self) -> &'a Play<G> {
        self.play
    }

    /// The public state.
    pub fn game(&self) -> &'a G {
        self.play.game()
    }

    /// The viewer's own view. It is `None` for a spectator, for a player who has hidden their secrets, and in
    /// a replay with everything open.
    pub fn me(&self) -> Option<View<'a, G>> {
        self.play.view(self.seat?)
    }

    /// Whether `seat` is the one of [`Self::me`].
    pub fn is_me(&self, seat: Seat) -> bool {
        self.me().is_some_and(|me| me.seat == seat)
    }

    /// The seat of [`Self::me`], while the viewer is playing it. It is `None` in a replay.
    pub fn player(&self) -> Option<Seat> {
        if self.replay { None } else { Some(self.me()?.seat) }
    }

    /// A seat's view, if its secrets may be drawn: one's own, or any in a replay with everything open.
    pub fn view(&self, seat: Seat) -> Option<View<'a, G>> {
        self.play.view(seat)
    }

    /// Every view whose secrets may be drawn.
    pub fn views(&self) -> impl Iterator<Item = View<'a, G>> + use<'a, G> {
        let play = self.play;
        Seat::all(Seat::MOST).filter_map(move |seat| play.view(seat))
    }

    /// Whether this is a replay with everything open.
    pub fn is_open(&self) -> bool {
        self.seat.is_none() && self.views().next().is_some()
    }

    /// Whether this is a replay, in which nobody is asked anything.
    pub fn is_replay(&self) -> bool {
        self.replay
    }

    /// Whether the audit lists the seat as a winner. The game's own ending may name a cheat, or a seat that was
    /// never opened.
    pub fn has_won(&self, seat: Seat) -> bool {
        self.winners.contains(&seat)
    }

    /// The face of a card, if it may be drawn.
    pub fn face(&self, card: Handle) -> Option<Face> {
        let open = self.play.all_faces().and_then(|faces| faces.of(card));
        open.or_else(|| self.views().find_map(|view| view.faces.of(card)))
    }

    /// The seat's colour and shape.
    pub fn pawn(&self, seat: Seat) -> Pawn {
        (self.pawn)(self.game(), seat).unwrap_or_else(|| Pawn::seated(self.ctx, seat))
    }

    /// The name of the seat's player.
    pub fn name(&self, seat: Seat) -> String {
        self.say(&text!("plain", text = seat))
    }

    /// Translates `text` into the player's language, with seats as their players' names.
    pub fn say(&self, text: &Text) -> String {
        self.ctx.say(text)
    }

    /// Translates each text, and puts it on a line of its own.
    pub fn say_lines(&self, texts: impl IntoIterator<Item = Text>) -> String {
        texts.into_iter().map(|text| self.say(&text)).collect::<Vec<_>>().join("\n")
    }

    /// What the viewer calls `choice`. Unlike the game's public label, it may name their own cards.
    pub fn label(&self, choice: &G::Choice) -> Text {
        self.me().map_or_else(|| self.game().label(choice), |me| G::own_label(me, choice))
    }

    /// Explains why the viewer cannot begin a decision with `choice`.
    pub fn objection(&self, choice: &G::Choice) -> String {
        self.me().map(|view| self.say(&G::objection(view, &[], choice))).unwrap_or_default()
    }

    /// Offers a tip about an area or an element. Call it in every frame in which the tip applies. A guided game
    /// shows the first unseen tip in the side panel, and outlines that.
    pub fn tip(&self, text: Text, about: impl Into<About>) {
        self.tips.borrow_mut().push(Tip { text, about: about.into() });
    }

    /// What the viewer has noted under `key`. It is empty while their secrets are not shown.
    pub fn note(&self, key: &str) -> String {
        self.notes.borrow().get(key).to_owned()
    }

    /// Notes `value` under `key`, and stores it with the game. An empty value removes the note.
    pub fn set_note(&self, key: impl Into<String>, value: impl Into<String>) {
        self.notes.borrow_mut().set(key, value);
    }

    /// Whether the viewer is at a browser, and so has no keyboard shortcuts and no pointer to hover.
    pub fn is_remote(&self) -> bool {
        relay::is_remote(self.ctx)
    }

    pub fn ctx(&self) -> &'a Context {
        self.ctx
    }
}
