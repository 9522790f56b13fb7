//! Colours, typefaces and sizes.

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Id, Margin, Shadow,
    Stroke, TextStyle, Theme, Vec2, vec2,
};

/// Makes a colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The window's background.
pub const INK: Color32 = rgb(0x17141F);
/// The fill of panels.
pub const PANEL: Color32 = rgb(0x241F30);
/// The fill of buttons and rows on a panel.
pub const RAISED: Color32 = rgb(0x342D45);
/// The colour of lines on a panel.
pub const EDGE: Color32 = rgb(0x463D5A);
/// The fill of cards and boards, and the colour of text on a dark background.
pub const PARCHMENT: Color32 = rgb(0xF1E6CF);
/// Secondary text on a dark background.
pub const MUTED: Color32 = rgb(0xB0A6BD);
/// Text on parchment.
pub const SEPIA: Color32 = rgb(0x33261C);
/// Secondary text and lines on parchment.
pub const FADED: Color32 = rgb(0x6F5C45);
/// The colour of seals and the main button.
pub const WAX: Color32 = rgb(0xB3362F);
/// The highlight on what the player can do now.
pub const GOLD: Color32 = rgb(0xD9A441);
/// The highlight on what the hint suggests.
pub const HINT: Color32 = rgb(0x7FE3F0);
/// Good news on a dark background.
pub const GOOD: Color32 = rgb(0x7CCB9B);
/// Bad news on a dark background.
pub const BAD: Color32 = rgb(0xF28B7D);

/// The smallest size of a screen, in points.
pub const WINDOW: Vec2 = vec2(1280.0, 720.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typeface {
    /// For most text.
    Plain,
    /// For names, numbers and buttons.
    Strong,
    /// For the text of cards.
    Serif,
    /// For titles.
    Title,
}

impl Typeface {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Strong, Self::Serif, Self::Title];

    pub fn font(self, size: f32) -> FontId {
        FontId::new(size, self.family())
    }

    pub fn family(self) -> FontFamily {
        match self {
            Self::Plain => FontFamily::Proportional,
            _ => FontFamily::Name(self.file().0.into()),
        }
    }

    /// The name of its font family, and its TrueType file.
    pub fn file(self) -> (&'static str, &'static [u8]) {
        match self {
            Self::Plain => ("plain", include_bytes!("../../fonts/SourceSans3-Regular.ttf")),
            Self::Strong => ("strong", include_bytes!("../../fonts/SourceSans3-SemiBold.ttf")),
            Self::Serif => ("serif", include_bytes!("../../fonts/Alegreya-Medium.ttf")),
            Self::Title => ("title", include_bytes!("../../fonts/Alegreya-Bold.ttf")),
        }
    }
}

/// Each typeface's name, with its TrueType file.
pub fn fonts() -> [(&'static str, &'static [u8]); 4] {
    Typeface::ALL.map(Typeface::file)
}

/// The player's accessibility settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accessibility {
    /// Whether animations are skipped.
    pub less_motion: bool,
    /// The factor by which text is enlarged, where it has room.
    pub text_scale: f32,
}

impl Default for Accessibility {
    fn default() -> Self {
        Self { less_motion: false, text_scale: 1.0 }
    }
}

impl Accessibility {
    /// The settings that [`restyle`] last stored.
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

/// Installs the fonts and the style. The fonts can be used from the next frame on.
pub fn install(ctx: &Context, accessibility: Accessibility) {
    let mut fonts = FontDefinitions::empty();
    for face in Typeface::ALL {
        let (name, file) = face.file();
        fonts.font_data.insert(name.to_owned(), FontData::from_static(file).into());
        fonts.families.insert(face.family(), vec![name.to_owned(), "plain".to_owned(), "emoji".to_owned()]);
    }
    let emoji = FontData::from_static(epaint_default_fonts::NOTO_EMOJI_REGULAR);
    fonts.font_data.insert("emoji".to_owned(), emoji.into());
    fonts.families.insert(FontFamily::Monospace, vec!["plain".to_owned()]);
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow press, or one on a busy computer, must still count as a click.
        options.input_options.max_click_duration = 5.0;
    });
    ctx.set_theme(Theme::Dark);
    restyle(ctx, accessibility);
}

/// Changes the style to suit those settings.
pub fn restyle(ctx: &Context, accessibility: Accessibility) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, accessibility));
    ctx.style_mut_of(Theme::Dark, |style| apply_style(style, accessibility));
}

fn apply_style(style: &mut egui::Style, accessibility: Accessibility) {
    let sizes = [
        (TextStyle::Small, Typeface::Plain, 13.0),
        (TextStyle::Body, Typeface::Plain, 15.0),
        (TextStyle::Monospace, Typeface::Plain, 15.0),
        (TextStyle::Button, Typeface::Strong, 15.0),
        (TextStyle::Heading, Typeface::Title, 24.0),
    ];
    style.text_styles =
        sizes.map(|(kind, face, size)| (kind, face.font(size * accessibility.text_scale))).into();
    style.animation_time = if accessibility.less_motion { 0.0 } else { 0.1 };
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.menu_margin = Margin::symmetric(10, 8);
    style.spacing.tooltip_width = 300.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.spacing.scroll.fade.strength = 0.0;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.15;
    style.interaction.show_tooltips_only_when_still = false;
    style.interaction.interact_radius = 0.0;
    #[cfg(debug_assertions)]
    {
        style.debug.warn_if_rect_changes_id = false;
        style.debug.show_unaligned = false;
    }

    let visuals = &mut style.visuals;
    visuals.override_text_color = Some(PARCHMENT);
    visuals.weak_text_color = Some(MUTED.gamma_multiply(0.8));
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (INK, PANEL, INK);
    // Each widget has its own look for when it is disabled.
    visuals.disabled_alpha = 1.0;
    visuals.window_stroke = Stroke::new(1.0, EDGE);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(130) };
    visuals.selection.bg_fill = GOLD.gamma_multiply(0.4);
    visuals.selection.stroke = Stroke::new(1.5, GOLD);
    // A blinking cursor would repaint a window in which nothing moves.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = GOLD;
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, EDGE);
    for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active, &mut widgets.open] {
        (widget.bg_fill, widget.weak_bg_fill) = (EDGE, RAISED);
        widget.bg_stroke = Stroke::new(1.0, EDGE);
        widget.corner_radius = CornerRadius::same(7);
        widget.expansion = 0.0;
    }
}

/// Sets the largest zoom at which the window still holds [`WINDOW`].
pub fn zoom_to_fit(ctx: &Context) {
    let room = ctx.content_rect().size() * ctx.zoom_factor();
    let zoom = (room / WINDOW).min_elem().clamp(0.4, 8.0);
    if (zoom - ctx.zoom_factor()).abs() > 0.004 {
        ctx.set_zoom_factor(zoom);
    }
}
