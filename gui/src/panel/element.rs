//! The things that a panel holds. Each serialises to the JSON that a browser lays out.

use crate::widgets::relay::{self, is_default};
use crate::widgets::{Button, CardWidget, Glyph, Hotspot, WidgetKey};
use egui::{Color32, Id};
use serde::Serialize;
use std::fmt::Debug;
use std::hash::Hash;

/// One child of a [`Group`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Element {
    Line(Line),
    Picture {
        glyph: Glyph,
        size: [f32; 2],
        label: String,
    },
    Chip {
        #[serde(flatten)]
        chip: Chip,
        #[serde(skip_serializing_if = "is_default")]
        hotspot: Option<Hotspot>,
    },
    Card {
        #[serde(flatten)]
        card: CardWidget,
        hotspot: Hotspot,
    },
    Button {
        key: WidgetKey,
        #[serde(flatten)]
        button: Button,
    },
    Field {
        key: WidgetKey,
        label: String,
        text: String,
        limit: usize,
        #[serde(skip_serializing_if = "is_default")]
        secret: bool,
    },
    Group(Group),
}

/// A paragraph.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[must_use]
pub struct Line {
    pub(super) style: LineStyle,
    pub(super) spans: Vec<Span>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) centred: bool,
}

/// What a [`Line`] is for, which gives its typeface, size and colour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LineStyle {
    /// A large title, for a big moment or the winner.
    Banner,
    /// The title of a sheet or a part.
    Title,
    /// Large serif text, such as a question on a card.
    Quote,
    /// Serif text, such as a portrait.
    Story,
    /// Plain text.
    Body,
    /// Small, quiet text.
    Note,
    /// What the player is to do next, in gold.
    Prompt,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Span {
    pub text: String,
    #[serde(skip_serializing_if = "is_default", serialize_with = "relay::optional_colour")]
    pub colour: Option<Color32>,
}

impl Line {
    pub fn new(style: LineStyle, text: impl Into<String>) -> Self {
        Self { style, spans: vec![Span { text: text.into(), colour: None }], centred: false }
    }

    pub fn title(text: impl Into<String>) -> Self {
        Self::new(LineStyle::Title, text)
    }

    pub fn story(text: impl Into<String>) -> Self {
        Self::new(LineStyle::Story, text)
    }

    pub fn body(text: impl Into<String>) -> Self {
        Self::new(LineStyle::Body, text)
    }

    pub fn note(text: impl Into<String>) -> Self {
        Self::new(LineStyle::Note, text)
    }

    pub fn prompt(text: impl Into<String>) -> Self {
        Self::new(LineStyle::Prompt, text).centred()
    }

    /// Adds text at the end, in the style's own colour.
    pub fn then(mut self, text: impl Into<String>) -> Self {
        self.spans.push(Span { text: text.into(), colour: None });
        self
    }

    /// Colours the text that was added last.
    pub fn colour(mut self, colour: Color32) -> Self {
        if let Some(span) = self.spans.last_mut() {
            span.colour = Some(colour);
        }
        self
    }

    pub fn centred(self) -> Self {
        Self { centred: true, ..self }
    }
}

/// Glyphs, then a few words, with a second line or a meter under them. It is a counter, a gauge, a list's row or a
/// table's cell.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[must_use]
pub struct Chip {
    #[serde(skip_serializing_if = "is_default")]
    pub(super) glyphs: Vec<Glyph>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) text: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) detail: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) meter: Option<Meter>,
    #[serde(skip_serializing_if = "is_default", serialize_with = "relay::optional_colour")]
    pub(super) colour: Option<Color32>,
    #[serde(skip_serializing_if = "is_default", serialize_with = "relay::optional_colour")]
    pub(super) fill: Option<Color32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) struck: bool,
}

/// A track of `total` spaces, of which `filled` have `colour`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Meter {
    pub filled: u32,
    pub total: u32,
    #[serde(serialize_with = "relay::colour")]
    pub colour: Color32,
}

impl Chip {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// A chip of glyphs alone. It needs a hotspot to say what they mean.
    pub fn of(glyphs: impl IntoIterator<Item = Glyph>) -> Self {
        Self { glyphs: glyphs.into_iter().collect(), ..Self::default() }
    }

    pub fn glyph(mut self, glyph: impl Into<Glyph>) -> Self {
        self.glyphs.push(glyph.into());
        self
    }

    /// Adds a quiet second line.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Adds a track under the text, in place of a second line.
    pub fn meter(self, filled: u32, total: u32, colour: Color32) -> Self {
        Self { meter: Some(Meter { filled, total, colour }), ..self }
    }

    /// Sets the text's colour.
    pub fn colour(self, colour: impl Into<Option<Color32>>) -> Self {
        Self { colour: colour.into(), ..self }
    }

    /// Sets the background.
    pub fn fill(self, fill: impl Into<Option<Color32>>) -> Self {
        Self { fill: fill.into(), ..self }
    }

    /// Strikes the text through and fades the chip, to show that it is done or ruled out.
    pub fn struck(self, struck: bool) -> Self {
        Self { struck, ..self }
    }
}

/// Elements that are laid out together.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[must_use]
pub struct Group {
    pub(super) key: WidgetKey,
    #[serde(skip)]
    pub(super) id: Option<Id>,
    pub(super) flow: Flow,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) surface: Surface,
    #[serde(skip_serializing_if = "is_default", serialize_with = "relay::optional_colour")]
    pub(super) fill: Option<Color32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) band: Option<Band>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) hotspot: Option<Hotspot>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) centred: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) grows: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) width: Option<f32>,
    #[serde(skip)]
    pub(super) height: Option<f32>,
    pub(super) children: Vec<Element>,
}

/// How a group's children are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Flow {
    Row,
    Wrap,
    Column,
    Shelf,
    Table,
}

/// What a group lies on. Text takes a colour that can be read on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Surface {
    #[default]
    Bare,
    Panel,
    Paper,
}

/// A coloured strip across a group's top, with its title.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Band {
    pub title: String,
    #[serde(serialize_with = "relay::colour")]
    pub colour: Color32,
}

impl Group {
    fn new(flow: Flow) -> Self {
        let (id, surface, fill, band, hotspot, centred, grows, width, height, children) = Default::default();
        let key = WidgetKey::of(Id::NULL);
        Self { key, id, flow, surface, fill, band, hotspot, centred, grows, width, height, children }
    }

    /// Children side by side. The window narrows them to fit, and a phone wraps them.
    pub fn row() -> Self {
        Self::new(Flow::Row)
    }

    /// Chips or buttons at their own widths, on as many lines as they need.
    pub fn wrap() -> Self {
        Self::new(Flow::Wrap)
    }

    /// Children one under another. They scroll if they are far too tall.
    pub fn column() -> Self {
        Self::new(Flow::Column)
    }

    /// Cards or other children of one size, in as many rows as they need.
    pub fn shelf() -> Self {
        Self::new(Flow::Shelf)
    }

    /// Rows of chips whose columns line up. The first row is the heading.
    pub fn table() -> Self {
        Self::new(Flow::Table)
    }

    /// Gives the group a key that does not depend on its place.
    pub fn keyed(self, key: impl Hash + Debug) -> Self {
        Self { id: Some(Id::new(("group", key))), ..self }
    }

    /// Lays it on a dark panel.
    pub fn panel(self) -> Self {
        Self { surface: Surface::Panel, ..self }
    }

    /// Lays it on parchment.
    pub fn paper(self) -> Self {
        Self { surface: Surface::Paper, ..self }
    }

    /// Washes its background with a colour, which may be translucent.
    pub fn tinted(self, fill: impl Into<Option<Color32>>) -> Self {
        Self { fill: fill.into(), ..self }
    }

    /// Adds a title on a strip of that colour, which should be dark.
    pub fn band(self, title: impl Into<String>, colour: Color32) -> Self {
        Self { band: Some(Band { title: title.into(), colour }), ..self }
    }

    /// Centres the children in room that they do not fill.
    pub fn centred(self) -> Self {
        Self { centred: true, ..self }
    }

    /// Lets it take a share of the room that is left over in its row or column.
    pub fn grow(self) -> Self {
        Self { grows: true, ..self }
    }

    /// Sets its width in the window, in points. A phone takes it as the width below which it should not go.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Sets its height in the window, in points.
    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    pub fn key(&self) -> WidgetKey {
        self.key
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.children.is_empty() && self.band.is_none() && self.hotspot.is_none() && !self.grows
    }

    /// A shelf of the cards, chips and groups in it that glow.
    pub fn lit_parts(&self) -> Self {
        let mut shelf = Self { key: WidgetKey::of(Id::new((self.key, "lit"))), ..Self::shelf() };
        for child in &self.children {
            match child {
                Element::Chip { hotspot: Some(hotspot), .. }
                | Element::Card { hotspot, .. }
                | Element::Group(Self { hotspot: Some(hotspot), .. })
                    if hotspot.is_lit() =>
                {
                    shelf.children.push(child.clone());
                }
                Element::Group(group) => shelf.children.extend(group.lit_parts().children),
                _ => {}
            }
        }
        shelf
    }

    /// Whether something in it glows, because the player can choose it now.
    pub fn is_lit(&self) -> bool {
        self.hotspot.as_ref().is_some_and(Hotspot::is_lit)
            || self.children.iter().any(|child| match child {
                Element::Chip { hotspot: Some(hotspot), .. } | Element::Card { hotspot, .. } => {
                    hotspot.is_lit()
                }
                Element::Group(group) => group.is_lit(),
                _ => false,
            })
    }
}
