//! What is known of each player, for the side panel, for sheets and for their pawns.

use super::chronicle::Chronicle;
use super::{Scene, style};
use crate::board::{Badge, PlayerLine};
use crate::panel::{Chip, Group, Panel, Touched};
use crate::widgets::theme::{BAD, GOOD, RAISED};
use crate::widgets::{Glyph, Hotspot, Icon, icons};
use waxseal_engine::games::portal::{Event, Fate, Goods, Role, Word};
use waxseal_engine::{Seat, text};

/// How many of a player's latest claims his tile shows.
const RECENT: usize = 4;

/// A player's role, if it may be shown.
pub fn role(scene: &Scene<'_>, seat: Seat) -> Option<Role> {
    let game = scene.game();
    let unveiled = game.madman().map(|madman| if madman == seat { Role::Madman } else { Role::Revenant });
    unveiled.or(game.players()[seat].role.and_then(|card| scene.face(card)).map(Role::on))
}

/// The figure on a player's pawn. A Madman sees his own as a Revenant, so that a passer-by learns nothing.
pub fn figure(scene: &Scene<'_>, seat: Seat) -> Icon {
    let is_own = scene.is_me(seat) && scene.game().madman().is_none();
    if role(scene, seat) == Some(Role::Madman) && !is_own { style::MADMAN } else { style::REVENANT }
}

pub fn line(scene: &Scene<'_>, seat: Seat) -> PlayerLine {
    let game = scene.game();
    let player = &game.players()[seat];
    let office = game.office().filter(|office| office.seat == seat);
    let mut badges = Vec::new();
    let mut badge = |icon, colour, count: String, meaning| {
        badges.push(Badge::new(icon, colour, count, scene.say(&meaning)))
    };
    if let Some(office) = office {
        badge(
            style::HALO,
            style::BLESSED,
            office.tokens.to_string(),
            text!("portal-view-office", tokens = office.tokens),
        );
    }
    for (resource, count) in player.goods.kinds() {
        let (icon, colour) = style::resource(resource);
        badge(icon, colour, count.to_string(), Goods::of(resource, count).name());
    }
    if let Some(load) = player.load {
        badge(
            style::piece(load),
            style::piece_colour(load),
            String::new(),
            text!("portal-view-carries", piece = load.name()),
        );
    }
    if player.warded && player.is_playing() {
        badge(style::SHIELD, GOOD, String::new(), text!("portal-view-warded"));
    }
    if game.is_watched(seat) {
        badge(icons::EYE, BAD, String::new(), text!("portal-view-watched"));
    }
    match player.fate {
        Fate::Dead => badge(style::TOMBSTONE, BAD, String::new(), text!("portal-view-dead")),
        Fate::Left => badge(style::PORTAL, style::ARCANE, String::new(), text!("portal-view-left")),
        Fate::Playing => {}
    }
    let part = match role(scene, seat) {
        Some(Role::Madman) if figure(scene, seat) == style::MADMAN => Some(Role::Madman.name()),
        _ if office.is_some() => Some(text!("portal-view-saviour")),
        known => known
            .filter(|&role| role == Role::Revenant && scene.me().is_none_or(|me| me.seat != seat))
            .map(Role::name),
    };
    PlayerLine {
        role: part.map(|part| scene.say(&part)).unwrap_or_default(),
        badges,
        out: !player.is_playing(),
    }
}

/// A player's pawn and name, with the sign of his office or his fate.
pub fn name(scene: &Scene<'_>, seat: Seat) -> Chip {
    let (game, pawn) = (scene.game(), scene.pawn(seat));
    let sign = match game.players()[seat].fate {
        Fate::Dead => Glyph::token(style::TOMBSTONE, pawn.colour()),
        _ if game.saviour() == Some(seat) => Glyph::token(style::HALO, pawn.colour()),
        _ => pawn.into(),
    };
    Chip::new(scene.name(seat)).glyph(sign).colour(pawn.text_colour())
}

/// A player's record, in a few lines.
pub fn dossier(scene: &Scene<'_>, chronicle: &Chronicle<'_>, seat: Seat) -> String {
    let (game, dossier) = (scene.game(), &chronicle.dossiers[seat]);
    let player = &game.players()[seat];
    let harmful =
        dossier.claims.iter().filter(|&&(card, _)| game.rules().design(card).effect.is_harmful()).count();
    let clashes = dossier.claims.iter().filter(|&&(_, clashed)| clashed).count();
    let lines = [
        (
            !dossier.claims.is_empty(),
            text!(
                "portal-view-record-claims",
                count = dossier.claims.len(),
                harmful = harmful,
                clashes = clashes
            ),
        ),
        (dossier.attacks > 0, text!("portal-view-record-attacks", count = dossier.attacks)),
        (
            true,
            text!(
                "portal-view-record",
                place = game.place_name(player.cell),
                goods = player.goods.name(),
                parts = dossier.parts
            ),
        ),
        (game.is_watched(seat), text!("portal-view-watched")),
    ];
    scene.say_lines(lines.into_iter().filter_map(|(applies, line)| applies.then_some(line)))
}

/// Adds a player with tonight's claim, his earlier ones, and whom he has just accused or trusted.
pub fn tile(
    shelf: &mut Panel<'_>,
    scene: &Scene<'_>,
    chronicle: &Chronicle<'_>,
    seat: Seat,
    hotspot: Hotspot,
) -> Touched {
    let (game, entry) = (scene.game(), chronicle.latest(seat));
    let detail = match (entry.and_then(|entry| entry.claim), game.players()[seat].fate) {
        (Some(card), _) => game.quote(Word::Laid(card)),
        (None, Fate::Left) => text!("portal-view-left"),
        (None, _) => text!("portal-view-in-hand", goods = game.players()[seat].goods.name()),
    };
    let remarks = entry.map_or(&[][..], |entry| &entry.remarks);
    let about = format!("{}\n{}", style::told(scene, remarks), dossier(scene, chronicle, seat));
    let ground = if entry.is_some_and(|entry| entry.clashed) { BAD.gamma_multiply(0.3) } else { RAISED };
    let hotspot = hotspot.explain(about.trim()).focusable();
    shelf.active_group(Group::row().tinted(ground).width(style::TILE), hotspot, |row| {
        row.group(Group::row().grow(), |row| row.chip(name(scene, seat).detail(scene.say(&detail))));
        let claims = &chronicle.dossiers[seat].claims;
        let sign = |&(card, clashed)| {
            if clashed { Glyph::art(icons::WARNING, BAD) } else { style::omen(scene, card) }
        };
        let stance = remarks.last().and_then(|said| stance(scene, said));
        let shown = RECENT - usize::from(stance.is_some()) - usize::from(game.is_watched(seat));
        let mut signs: Vec<Glyph> = claims[claims.len().saturating_sub(shown)..].iter().map(sign).collect();
        signs.extend(game.is_watched(seat).then(|| Glyph::art(icons::EYE, BAD)));
        row.row(|row| {
            if !signs.is_empty() {
                row.chip(Chip::of(signs));
            }
            if let Some(stance) = stance {
                row.chip(stance);
            }
        });
    })
}

/// The pawn of the player whom an event accuses, on red, or trusts, on green.
pub fn stance(scene: &Scene<'_>, said: &Event) -> Option<Chip> {
    let (other, ground) = match *said {
        Event::Said { word: Word::Accuse(other), .. } => (other, BAD.gamma_multiply(0.6)),
        Event::Said { word: Word::Trust(other), .. } => (other, GOOD.gamma_multiply(0.35)),
        _ => return None,
    };
    Some(Chip::of([scene.pawn(other).into()]).fill(ground))
}
