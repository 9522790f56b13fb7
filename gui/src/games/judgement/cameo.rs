//! A figure's picture in an oval frame, painted from its [`Look`].

use crate::widgets::paint::{darker, lighter};
use crate::widgets::{Art, Glyph};
use egui::{Color32, Context};
use waxseal_engine::games::judgement::{Hair, Look, Mood, Shade, Skin, Wear};

const HEAD: &str = "M31 50C31 22 69 22 69 50C69 70 60 79 50 79S31 70 31 50z";
const SHOULDERS: &str = "M8 122C10 96 28 91 41 87Q50 97 59 87C72 91 90 96 92 122z";

/// A square picture of a figure, or of somebody in a mask if there is none.
pub fn glyph(ctx: &Context, look: Option<&Look>, ground: Color32) -> Glyph {
    let svg = || framed(&look.map_or_else(masked, |look| figure_svg(look, ground)), ground);
    Glyph::art(Art::generated(ctx, ("cameo", look, ground), svg), Color32::WHITE)
}

fn framed(figure_svg: &str, ground: Color32) -> String {
    let [light, dark] = [lighter(ground, 0.55), lighter(ground, 0.08)].map(|colour| colour.to_hex());
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 0 120 120">
<radialGradient id="ground" cy=".4"><stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></radialGradient>
<linearGradient id="gilt" y2="1"><stop stop-color="#f6dc94"/><stop offset=".5" stop-color="#b98428"/><stop offset="1" stop-color="#e6bd62"/></linearGradient>
<clipPath id="oval"><ellipse cx="50" cy="60" rx="46" ry="56"/></clipPath>
<g clip-path="url(#oval)" stroke-linecap="round" stroke-linejoin="round"><rect width="100" height="120" fill="url(#ground)"/>
<g transform="matrix(1.12 0 0 1.12 -6 -2)">{figure_svg}</g></g>
<g fill="none"><ellipse cx="50" cy="60" rx="46.5" ry="56.5" stroke="#4a3210" stroke-width="6.4"/>
<ellipse cx="50" cy="60" rx="46.5" ry="56.5" stroke="url(#gilt)" stroke-width="4.4"/></g></svg>"##
    )
}

fn masked() -> String {
    format!(
        r##"<g fill="#1d1826"><path d="{HEAD}"/><path d="M42 70h16v26H42z"/><path d="{SHOULDERS}"/></g>
<path d="M24 41Q38 41 50 46Q62 41 76 41Q75 60 61 60Q54 60 50 55Q46 60 39 60Q25 60 24 41z" fill="#e8be5c"/>
<path d="M33 49q6-4 12 3q-8 5-12-3zM67 49q-6-4-12 3q8 5 12-3z" fill="#1d1826"/>"##
    )
}

fn figure_svg(look: &Look, ground: Color32) -> String {
    let skin = match look.skin {
        Skin::Fair => "#f7dcc6",
        Skin::Light => "#edc3a0",
        Skin::Tan => "#d29d6e",
        Skin::Brown => "#a86f48",
        Skin::Dark => "#7c4d32",
    };
    let hair = match look.shade {
        Shade::Black => "#211b22",
        Shade::Brown => "#553422",
        Shade::Blond => "#e8c15e",
        Shade::Red => "#b84a20",
        Shade::Grey => "#e4e2e6",
        Shade::Pink => "#ee6fb0",
    };
    let (behind, fringe) = haircut(look.hair);
    let (brows, mouth) = expression(look.mood);
    let coat = darker(ground, 0.45).to_hex();
    let worn = |under: bool| -> String {
        look.wears
            .iter()
            .filter(|&&wear| (wear == Wear::Beard) == under)
            .map(|&wear| accessory(wear))
            .collect()
    };
    let (beard, accessories) = (worn(true), worn(false));
    format!(
        r##"<g fill="{hair}">{behind}</g>
<g fill="{skin}"><path d="M41 70h18v28H41z"/><path d="M41 72h18v8q-9 6-18 0z" fill="#000" opacity=".18"/>
<circle cx="30.5" cy="54" r="4"/><circle cx="69.5" cy="54" r="4"/><path d="{HEAD}"/></g>
<path d="{SHOULDERS}" fill="{coat}"/>
<g fill="#d8483a" opacity=".2"><circle cx="38" cy="61" r="4.5"/><circle cx="62" cy="61" r="4.5"/></g>
<g fill="{hair}">{beard}{fringe}</g>
<g fill="#fff"><ellipse cx="42" cy="52" rx="3.4" ry="2.4"/><ellipse cx="58" cy="52" rx="3.4" ry="2.4"/></g>
<g fill="#211b22"><circle cx="42.4" cy="52" r="1.9"/><circle cx="58.4" cy="52" r="1.9"/></g>
<g fill="none" stroke="#2e1c16" stroke-width="1.7"><path d="{brows}"/><path d="M50.5 55l2 6.5h-4" stroke-opacity=".4" stroke-width="1.3"/></g>
<g fill="none" stroke="#8c2a2a" stroke-width="1.9">{mouth}</g>
<g fill="{hair}">{accessories}</g>"##
    )
}

/// Returns the SVG of the hair behind the head, and of the hair in front of it.
fn haircut(hair: Hair) -> (&'static str, &'static str) {
    const PARTED: &str = r#"<path d="M29 53C24 17 76 17 71 53Q65 42 50 33Q35 42 29 53z"/>"#;
    const CROPPED: &str = r#"<path d="M30 50C24 17 76 17 70 50L66 39Q50 33 34 39z"/>"#;
    match hair {
        Hair::Short => ("", CROPPED),
        Hair::Bald => ("", r#"<path d="M29 51q-3-9 5-13l-1 13zM71 51q3-9-5-13l1 13z"/>"#),
        Hair::Quiff => (
            "",
            r#"<path d="M30 51C24 30 32 17 50 16Q64 16 73 10Q77 24 69 31Q73 40 70 51L66 38Q48 39 36 35z"/>"#,
        ),
        Hair::Spikes => (
            "",
            r#"<path d="M30 51L22 34l8 1l-3-14l11 5l3-14l9 10l10-11l2 14l12-4l-4 14l8 0L70 51L65 39l-8 2l-7-4l-7 4l-8-2z"/>"#,
        ),
        Hair::Bob => (
            r#"<path d="M24 74V48C24 14 76 14 76 48V74z"/>"#,
            r#"<path d="M26 74V46C26 17 74 17 74 46V74H67V42H33V74z"/>"#,
        ),
        Hair::Long => (r#"<path d="M20 94Q27 70 25 48C25 14 75 14 75 48Q73 70 80 94z"/>"#, PARTED),
        Hair::Bun => (r#"<circle cx="50" cy="19" r="10"/>"#, PARTED),
        Hair::Ponytail => (r#"<path d="M58 28C80 10 88 44 79 78Q73 58 68 44z"/>"#, CROPPED),
        Hair::Curls => (
            r#"<circle cx="28" cy="58" r="8"/><circle cx="72" cy="58" r="8"/><circle cx="27" cy="45" r="9"/><circle cx="73" cy="45" r="9"/>"#,
            r#"<circle cx="32" cy="35" r="8"/><circle cx="42" cy="28" r="10"/><circle cx="57" cy="28" r="10"/><circle cx="68" cy="35" r="8"/>"#,
        ),
        Hair::Afro => (r#"<circle cx="50" cy="41" r="30"/>"#, CROPPED),
    }
}

/// Returns the SVG path of the eyebrows, and the SVG of the mouth.
fn expression(mood: Mood) -> (&'static str, &'static str) {
    match mood {
        Mood::Calm => ("M38 46.5q4-2 8 0M54 46.5q4-2 8 0", r#"<path d="M44.5 68q5.5 3.5 11 0"/>"#),
        Mood::Beaming => (
            "M38 46q4-4 8-1M54 45q4-3 8 1",
            r##"<path d="M42 66h16q-2 8-8 8t-8-8z" fill="#fff" stroke-width="1.5"/>"##,
        ),
        Mood::Stern => ("M37.5 45.5l9 3M53.5 48.5l9-3", r#"<path d="M45 69.5q5-1.5 10 0"/>"#),
        Mood::Sly => ("M38 48h8M54 45.5q4-4.5 8.5-.5", r#"<path d="M44.5 69q7 2 12-3"/>"#),
        Mood::Worried => ("M37.5 47.5l8.5-3M54 44.5l8.5 3", r#"<path d="M45 70q5-3.5 10 0"/>"#),
    }
}

/// The SVG of an accessory. Shapes with no fill of their own take the hair's colour.
fn accessory(wear: Wear) -> &'static str {
    match wear {
        Wear::Glasses => {
            r##"<g fill="#fff" fill-opacity=".18" stroke="#3a2a1a" stroke-width="1.5"><circle cx="41.5" cy="53" r="6.3"/><circle cx="58.5" cy="53" r="6.3"/><path d="M48 52h4M35 52l-4-1M65 52l4-1"/></g>"##
        }
        Wear::Sunglasses => {
            r##"<path d="M31 48h38v3h-3q0 8-7 8t-7.5-8h-3q-.5 8-7.5 8t-7-8h-3z" fill="#17141f"/><path d="M38 55l4-4M56 55l4-4" stroke="#fff" stroke-opacity=".6"/>"##
        }
        Wear::Moustache => {
            r#"<path d="M50 62q6-2 10 2q3 2 6-2q-1 8-9 6q-5-1-7-3q-2 2-7 3q-8 2-9-6q3 4 6 2q4-4 10-2z"/>"#
        }
        Wear::Beard => {
            r#"<path fill-rule="evenodd" d="M31 53q4 12 11 11q8-3 16 0q7 1 11-11C71 76 60 86 50 86S29 76 31 53zM42.5 69q7.5 7 15 0q-7.5-5-15 0z"/>"#
        }
        Wear::Plaster => {
            r##"<path d="M57 63l8-5M58 58l6 5" stroke="#fff4e0" stroke-width="3.2" stroke-linecap="butt"/>"##
        }
        Wear::Earrings => {
            r##"<g fill="none" stroke="#f2c94c" stroke-width="1.8"><circle cx="30" cy="62" r="3.8"/><circle cx="70" cy="62" r="3.8"/></g>"##
        }
        Wear::TopHat => {
            r##"<path d="M31 10h38l-2 24h10q0 5-6 5H29q-6 0-6-5h10z" fill="#1d1826"/><path d="M32.5 28h35l-.5 6H33z" fill="#b3362f"/>"##
        }
        Wear::Tiara => {
            r##"<path d="M35 32l-1-9l8 4l8-11l8 11l8-4l-1 9q-15-5-30 0z" fill="#f2c94c"/><circle cx="50" cy="25" r="2" fill="#b3362f"/>"##
        }
        Wear::Pearls => {
            r##"<path d="M38 88Q50 106 62 88" fill="none" stroke="#fff8ea" stroke-width="4.2" stroke-dasharray=".1 4.5"/>"##
        }
        Wear::Tie => {
            r##"<path d="M40 85l10 6l10-6l1 6l-11 24l-11-24z" fill="#f6f1e6"/><path d="M47 91h6l-1 4l3 14l-5 6l-5-6l3-14z" fill="#b3362f"/>"##
        }
        Wear::BowTie => {
            r##"<path d="M39 87l22 11V87L39 98z" fill="#f2c94c"/><circle cx="50" cy="92.5" r="2.6" fill="#c9962a"/>"##
        }
        Wear::Scarf => {
            r##"<path d="M38 81q12 7 24 0l3 8q-3 3-6 4l5 20h-9l-3-18q-11 1-17-6z" fill="#d9533c"/>"##
        }
        Wear::Medal => {
            r##"<path d="M39 87l11 12l11-12" fill="none" stroke="#f2c94c" stroke-width="2.4"/><circle cx="50" cy="100" r="4.8" fill="#f2c94c"/>"##
        }
    }
}
