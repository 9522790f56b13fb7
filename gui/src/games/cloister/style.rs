//! The icons, colours and cards.

use super::Scene;
use crate::widgets::theme::rgb;
use crate::widgets::{CardWidget, Icon, icon, icons};
use egui::Color32;
use waxseal_engine::games::cloister::{Blessing, Guard, Pace, WishIcon, WishId};
use waxseal_engine::{Text, text};

pub(super) const NUN: Icon = Icon(include_str!("novice.svg"));
/// Each guard's portrait, in its own colours.
pub(super) const PORTRAITS: [Icon; 2] =
    [Icon(include_str!("abbess.svg")), Icon(include_str!("prioress.svg"))];
pub(super) const KEY: Icon = icon!("key");
pub(super) const BED: Icon = icon!("bed");
pub(super) const EAR: Icon = icon!("human-ear");
pub(super) const CAUGHT: Icon = icon!("grab");
pub(super) const VANISHED: Icon = icon!("dust-cloud");
pub(super) const ROUTE: Icon = icon!("path-distance");
pub(super) const LANTERN: Icon = icon!("old-lantern");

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
        WishIcon::Book => icon!("book-cover"),
        WishIcon::Letter => icon!("love-letter"),
        WishIcon::Cards => icon!("poker-hand"),
        WishIcon::Flask => icon!("brandy-bottle"),
        WishIcon::Cake => icon!("cake-slice"),
        WishIcon::Perfume => icon!("perfume-bottle"),
        WishIcon::Spyglass => icon!("spyglass"),
        WishIcon::Mirror => icon!("mirror-mirror"),
    }
}

pub(super) fn pace_icon(pace: Pace) -> Icon {
    match pace {
        Pace::Still => icon!("prayer"),
        Pace::Sneak => icon!("footsteps"),
        Pace::Walk => icon!("walk"),
        Pace::Run => icon!("run"),
    }
}

pub(super) fn blessing_icon(blessing: Blessing) -> Icon {
    match blessing {
        Blessing::ExtraStep => icon!("wingfoot"),
        Blessing::Reroll => icons::DICE,
        Blessing::Nudge => icon!("angel-wings"),
        Blessing::FalseNoise => icon!("stone-pile"),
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
    (Pace::ALL.map(|pace| pace_card(scene, pace)).into_iter())
        .chain(Blessing::ALL.map(|blessing| blessing_card(scene, blessing)))
        .chain(markers.map(|(id, icon)| plain_card(scene, id, icon)))
        .chain(WishId::all().map(|wish| wish_card(scene, wish)))
        .collect()
}
