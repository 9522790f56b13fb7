//! What a browser is given to show. It knows no game, and holds no words of its own.

use crate::board::{DrawnBoard, StagedMoment};
use crate::panel::Group;
use crate::screens::question::Question;
use crate::screens::table::headline::Headline;
use crate::widgets::theme::{PANEL, WAX};
use crate::widgets::{Art, Icon, Pawn, PlacedHotspot, Say, WidgetKey, icons, relay};
use egui::epaint::ClippedShape;
use egui::{Color32, Context, Rect, Vec2};
use serde::Serialize;

/// One whole frame of a browser's screen.
#[derive(Clone)]
pub struct Frame {
    /// Everything but the chat and the board. It holds the player's secrets.
    pub page: Page,
    /// Others write the chat, so it must not be compressed together with a secret.
    pub chat: Option<Chat>,
    /// The drawn board.
    pub board: Option<BoardFrame>,
    /// The context that knows the art in this frame.
    pub ctx: Context,
}

/// A drawn board, with its corner at the origin.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardFrame {
    /// Its size, in points.
    pub size: Vec2,
    /// What is painted.
    pub shapes: Vec<ClippedShape>,
    /// What can be tapped or read aloud.
    pub hotspots: Vec<PlacedHotspot>,
    /// The part that matters most to the viewer.
    pub focus: Option<Rect>,
}

/// A screen's layout and words.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Page {
    /// Changes with the screen, the question and the player's own decision. A press from another epoch is dropped.
    pub epoch: u32,
    /// The tag of the language.
    pub language: String,
    /// Whether the player chose that language, so that the browser should remember it.
    pub language_chosen: bool,
    /// Whether the player has turned the sounds off. The browser remembers that too.
    pub muted: bool,
    /// The document's title.
    pub title: String,
    /// Whether it is for a room, which sees every tab at once and presses nothing.
    pub tv: bool,
    /// Grows each time that the table wants the player's attention.
    pub calls: u32,
    /// The text that was last to be copied, and a number that grows with each copy.
    pub copied: Option<(String, u32)>,
    /// The labels of the page's own controls.
    pub words: Labels,
    /// What is wanted, and from whom.
    pub bar: Bar,
    /// Refusals, nudges, votes and absences.
    pub notices: Option<Group>,
    /// The tabs, except for the chat.
    pub tabs: Vec<Tab>,
    /// The tab to show.
    pub front: Front,
    /// What lies under the player's thumb.
    pub dock: Vec<Group>,
    /// What lies over the board until it is dealt with.
    pub sheet: Option<Group>,
    /// A big moment.
    pub moment: Option<StagedMoment>,
    /// A tip of a guided game.
    pub tip: Option<TipNote>,
    /// A modal dialog.
    pub question: Option<Question>,
}

/// The labels of a page's own controls.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Labels {
    close: String,
    fold: String,
    unfold: String,
    zoom_in: String,
    zoom_out: String,
    unread: String,
}

/// The bar at the top.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bar {
    /// The game's icon.
    pub icon: Icon,
    /// The game's colour.
    #[serde(serialize_with = "relay::colour")]
    pub colour: Color32,
    /// The round's name. It may be empty.
    pub round: String,
    /// What is wanted.
    pub sentence: String,
    /// Whom the table is waiting for. It may be empty.
    pub status: String,
    /// Whether it is waiting for the viewer.
    pub urgent: bool,
    /// Whether the sentence is a hint.
    pub hint: bool,
    /// Buttons that show only their icons.
    pub tools: Option<Group>,
}

/// One tab.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tab {
    /// Identifies it from frame to frame.
    pub key: String,
    /// Its label.
    pub name: String,
    /// Its icon.
    pub icon: Icon,
    /// What it holds, from the top.
    pub groups: Vec<Group>,
    /// Whether the drawn board takes the rest of it.
    pub board: bool,
    /// The art behind it.
    pub backdrop: Option<Art>,
    /// Whether something in it glows.
    pub lit: bool,
}

/// A request to show a tab.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Front {
    /// The tab's key.
    pub tab: String,
    /// Changes with each request. In between, the player chooses.
    pub number: u32,
}

/// A tip, with what it is about.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TipNote {
    /// Its words and buttons.
    pub content: Group,
    /// The element to outline.
    pub key: Option<WidgetKey>,
    /// The area of the board to outline: its corner and its size.
    pub area: Option<[f32; 4]>,
}

/// The chat's tab.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chat {
    /// Its label.
    pub name: String,
    /// Its icon.
    pub icon: Icon,
    /// The latest lines, oldest first.
    pub lines: Group,
    /// The field and its button. A TV has none.
    pub field: Option<Group>,
    /// Grows with each new line.
    pub count: u64,
}

/// A frame while it is put together.
#[derive(Default)]
pub(super) struct Parts {
    pub title: String,
    pub bar: Bar,
    pub notices: Option<Group>,
    pub tabs: Vec<Tab>,
    /// The tab to show, if it is not the first, and a number. It comes to the front whenever either changes.
    pub front: (Option<&'static str>, u32),
    pub dock: Vec<Group>,
    pub sheet: Option<Group>,
    pub moment: Option<StagedMoment>,
    pub tip: Option<TipNote>,
    pub question: Option<Question>,
    pub board: Option<DrawnBoard>,
    pub chat: Option<Chat>,
    /// The pawns by seat, for the chat.
    pub pawns: Vec<Pawn>,
}

impl Parts {
    /// The page, with defaults for what only the whole screen knows.
    pub fn into_page(self, ctx: &Context) -> Page {
        let Self { title, bar, notices, tabs, dock, sheet, moment, tip, question, .. } = self;
        let words = Labels {
            close: ctx.word("close"),
            fold: ctx.word("sheet-fold"),
            unfold: ctx.word("sheet-unfold"),
            zoom_in: ctx.word("zoom-in"),
            zoom_out: ctx.word("zoom-out"),
            unread: ctx.word("unread"),
        };
        let title = if title.is_empty() { "Waxseal".to_owned() } else { title };
        let (epoch, language, language_chosen, muted, tv, calls, copied, front) = Default::default();
        Page {
            epoch,
            language,
            language_chosen,
            muted,
            title,
            tv,
            calls,
            copied,
            words,
            bar,
            notices,
            tabs,
            front,
            dock,
            sheet,
            moment,
            tip,
            question,
        }
    }
}

impl Default for Bar {
    fn default() -> Self {
        Self::new((icons::FLEUR, WAX.lerp_to_gamma(PANEL, 0.2)), String::new())
    }
}

impl Bar {
    pub(super) fn new((icon, colour): (Icon, Color32), sentence: String) -> Self {
        let (round, status) = Default::default();
        Self { icon, colour, round, sentence, status, urgent: false, hint: false, tools: None }
    }

    pub(super) fn of(ctx: &Context, headline: Headline) -> Self {
        Self {
            round: ctx.say(&headline.round_name()),
            status: headline.status.map(|(_, status)| status).unwrap_or_default(),
            urgent: headline.urgent,
            hint: headline.hint.is_some(),
            ..Self::new(headline.emblem, headline.hint.unwrap_or(headline.sentence))
        }
    }
}

impl Tab {
    pub(super) fn new(key: &str, name: String, icon: Icon, groups: impl IntoIterator<Item = Group>) -> Self {
        let groups: Vec<Group> = groups.into_iter().filter(|group| !group.is_empty()).collect();
        let lit = groups.iter().any(Group::is_lit);
        Self { key: key.to_owned(), name, icon, groups, board: false, backdrop: None, lit }
    }
}
