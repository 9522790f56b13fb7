//! The icons, colours and cards.

use super::Scene;
use crate::widgets::theme::rgb;
use crate::widgets::{CardWidget, Icon, icon, icons};
use egui::Color32;
use waxseal_engine::games::cloister::{Blessing, Guard, Pace, WishIcon, WishId};
use waxseal_engine::{Text, text};

pub(super) const NUN: Icon = icon!("cloister/novice");
/// Each guard's portrait, in its own colours.
pub(super) const PORTRAITS: [Icon; 2] = [icon!("cloister/abbess"), icon!("cloister/prioress")];
pub(super) const KEY: Icon = icon!("cloister/key");
pub(super) const BED: Icon = icon!("cloister/bed");
pub(super) const EAR: Icon = icon!("cloister/human-ear");
pub(super) const CAUGHT: Icon = icon!("cloister/grab");
pub(super) const VANISHED: Icon = icon!("cloister/dust-cloud");
pub(super) const ROUTE: Icon = icon!("cloister/path-distance");
pub(super) const GRACE: Icon = icons::FLEUR;
pub(super) const LANTERN: Icon = icon!("cloister/old-lantern");

/// The colour of the guards' lantern light.
pub(super) const LAMPLIGHT: Color32 = rgb(0xFFB65C);
pub(super) const NIGHT: Color32 = rgb(0x2B2A55);
pub(super) const WISH: Color32 = rgb(0x7A2E45);
const BLESSING: Color32 = rgb(0x2D6068);
const MOVEMENT: Color32 = rgb(0x3D4478);

/// The colour of a guard's ring and route.
pub(super) fn colour_of(guard: Guard) -> Color32 {
    [rgb(0xFF7A70), rgb(0xC3A6FF)][guard]
}

pub(super) fn guard_name(guard: Guard) -> Text {
    text!("cloister-guard", guard = guard.key())
}

pub(super) fn wish_icon(icon: WishIcon) -> Icon {
    match icon {
        WishIcon::Book => icon!("cloister/book-cover"),
        WishIcon::Letter => icon!("cloister/love-letter"),
        WishIcon::Cards => icon!("cloister/poker-hand"),
        WishIcon::Flask => icon!("cloister/brandy-bottle"),
        WishIcon::Cake => icon!("cloister/cake-slice"),
        WishIcon::Perfume => icon!("cloister/perfume-bottle"),
        WishIcon::Spyglass => icon!("cloister/spyglass"),
        WishIcon::Mirror => icon!("cloister/mirror-mirror"),
    }
}

pub(super) fn pace_icon(pace: Pace) -> Icon {
    match pace {
        Pace::Still => icon!("cloister/prayer"),
        Pace::Sneak => icon!("cloister/footsteps"),
        Pace::Walk => icon!("cloister/walk"),
        Pace::Run => icon!("cloister/run"),
    }
}

pub(super) fn blessing_icon(blessing: Blessing) -> Icon {
    match blessing {
        Blessing::ExtraStep => icon!("cloister/wingfoot"),
        Blessing::Reroll => icons::DICE,
        Blessing::Nudge => icon!("cloister/angel-wings"),
        Blessing::FalseNoise => icon!("cloister/stone-pile"),
    }
}

pub(super) fn wish_card(scene: &Scene<'_>, id: WishId) -> CardWidget {
    let (convent, wish) = (scene.game().convent(), scene.game().convent().wish(id));
    let (keyroom, room) = (&convent.room_of(wish.key).name, &convent.room_of(wish.space).name);
    let text =
        text!("cloister-card-wish", key = wish.key, keyroom = keyroom, space = wish.space, room = room);
    CardWidget::new(scene.say(&wish.name.text()), wish_icon(wish.icon)).text(scene.say(&text)).colour(WISH)
}

pub(super) fn blessing_card(scene: &Scene<'_>, blessing: Blessing) -> CardWidget {
    let text = scene.say(&text!("cloister-card-blessing", blessing = blessing.key()));
    CardWidget::new(scene.say(&blessing.name()), blessing_icon(blessing)).text(text).colour(BLESSING)
}

pub(super) fn grace_card(scene: &Scene<'_>) -> CardWidget {
    plain_card(scene, "cloister-card-grace", GRACE).colour(BLESSING)
}

pub(super) fn pace_card(scene: &Scene<'_>, pace: Pace) -> CardWidget {
    let (least, most) = pace.steps().into_inner();
    let text =
        text!("cloister-card-pace", least = least, most = most, hush = scene.game().convent().hush(pace));
    CardWidget::new(scene.say(&pace.name()), pace_icon(pace)).text(scene.say(&text)).colour(MOVEMENT)
}

pub(super) fn guard_pace_card(scene: &Scene<'_>, pace: Pace) -> CardWidget {
    let (least, most) = pace.guard_steps().into_inner();
    let text = text!("cloister-card-guard-pace", least = least, most = most, pace = pace.key());
    CardWidget::new(scene.say(&pace.name()), pace_icon(pace)).text(scene.say(&text)).colour(MOVEMENT)
}

/// A card whose title is the message `id`, and whose text is `id-text`.
pub(super) fn plain_card(scene: &Scene<'_>, id: &'static str, icon: Icon) -> CardWidget {
    CardWidget::new(scene.say(&text!(id)), icon)
        .text(scene.say(&text!(format!("{id}-text"))))
        .colour(MOVEMENT)
}

/// Every card and marker, for the page of help.
pub(super) fn all_cards(scene: &Scene<'_>) -> Vec<CardWidget> {
    let markers = [
        ("cloister-card-noise", EAR),
        ("cloister-card-vanished", VANISHED),
        ("cloister-card-sight", LANTERN),
    ];
    let blessings: &[Blessing] = if scene.game().has_blessings() { &Blessing::ALL } else { &[] };
    (Pace::ALL.map(|pace| pace_card(scene, pace)).into_iter())
        .chain(blessings.iter().map(|&blessing| blessing_card(scene, blessing)))
        .chain(scene.game().has_grace().then(|| grace_card(scene)))
        .chain(markers.map(|(id, icon)| plain_card(scene, id, icon)))
        .chain(WishId::all().map(|wish| wish_card(scene, wish)))
        .collect()
}
