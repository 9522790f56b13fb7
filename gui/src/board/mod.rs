//! The interface between the screens and a game's view.

mod camera;
mod draft;
mod editor;
mod erased;
mod moment;
mod notes;
mod regions;
mod scene;
mod stage;
#[cfg(test)]
mod tests;

pub use draft::Draft;
pub use editor::{ContentEditor, EditorExit, OpenEditor};
pub use erased::{Board, BoardInput, BoardOutput, ErasedView};
pub use moment::{Moment, Mood, StagedMoment};
pub use notes::Notes;
pub use regions::Regions;
pub use scene::{About, Scene, Tip};
pub use stage::{DrawnBoard, Panels, Stage};

use crate::widgets::{CardWidget, Icon, Pawn, paint};
use egui::{Color32, Painter, Rect};
use std::time::Duration;
use waxseal_engine::{Game, Seat, Text};

/// A game's board and panels. One view serves the window, a phone and the TV, and a player, a spectator and the
/// replay: it shows whatever the [`Scene`] knows, and offers whatever the [`Draft`] allows.
///
/// The game may jump any number of steps between two frames, backwards too.
pub trait BoardView: Default + 'static {
    type Game: Game;

    /// The game's icon in lists.
    const ICON: Icon;
    /// The colour of the game's box. It should be dark.
    const COLOUR: Color32;
    /// How long the view animates the end of a game before the verdict covers it.
    const FINALE: Duration = Duration::from_secs(2);

    /// The room that the window keeps for the panels. The stage is at least 976×656 points in play, and 976×596 in a
    /// replay.
    fn regions(_scene: &Scene<'_, Self::Game>) -> Regions {
        Regions::default()
    }

    /// Draws the board, and describes all else as panels.
    fn compose(
        &mut self,
        stage: &mut Stage<'_>,
        scene: &Scene<'_, Self::Game>,
        draft: &mut Draft<'_, Self::Game>,
    );

    /// The big moment that `event` is for the viewer, if it is one. It is asked once about each new event of the
    /// public log and of the viewer's own. The game may have moved on since.
    fn moment(_scene: &Scene<'_, Self::Game>, _event: &<Self::Game as Game>::Event) -> Option<Moment> {
        None
    }

    /// What a hint calls one of its choices. A view that draws the choice on its board can point to that instead.
    fn hint_name(scene: &Scene<'_, Self::Game>, choice: &<Self::Game as Game>::Choice) -> Text {
        scene.label(choice)
    }

    /// What the side panel says under a player's name.
    fn player_line(&self, scene: &Scene<'_, Self::Game>, seat: Seat) -> PlayerLine;

    /// Every kind of card or token with its text, for the page of help beside the rules.
    fn cards(_scene: &Scene<'_, Self::Game>) -> Vec<CardWidget> {
        Vec::new()
    }

    /// The seat's colour and shape, in a game whose rules give them out. Otherwise they are chosen in the lobby.
    fn pawn(_game: &Self::Game, _seat: Seat) -> Option<Pawn> {
        None
    }

    /// An editor for the game's content, with the label of the button that opens it.
    fn editor() -> Option<(Text, OpenEditor)> {
        None
    }

    /// Paints the box's cover, about 290×150 points, over a background of [`Self::COLOUR`].
    fn cover(painter: &Painter, rect: Rect) {
        paint::halo(painter, rect.center(), rect.height() * 0.7, paint::lighter(Self::COLOUR, 0.35));
        Self::ICON.paint(painter, rect.shrink(rect.height() * 0.14), crate::widgets::theme::PARCHMENT);
    }
}

/// A player's role and badges. The side panel gives them about 215 points of width.
#[derive(Clone, Default)]
pub struct PlayerLine {
    /// A word or two, such as "Guards". It may be empty.
    pub role: String,
    pub badges: Vec<Badge>,
    /// Whether the player is out of the game.
    pub out: bool,
}

/// A small icon, perhaps with a number.
#[derive(Clone)]
pub struct Badge {
    pub icon: Icon,
    pub colour: Color32,
    /// One or two characters beside the icon. It may be empty.
    pub count: String,
    /// The tooltip, such as "3 coins".
    pub meaning: String,
}

impl Badge {
    pub fn new(icon: Icon, colour: Color32, count: impl ToString, meaning: String) -> Self {
        Self { icon, colour, count: count.to_string(), meaning }
    }
}
