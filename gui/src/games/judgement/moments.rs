//! The big moments: an answer's colour, a dared name, and the unmasking.

use super::{Scene, cameo, style};
use crate::board::{Moment, Mood};
use crate::widgets::Glyph;
use waxseal_engine::games::judgement::{Colour, Event, Figure};
use waxseal_engine::{Seat, text};

pub fn of(scene: &Scene<'_>, event: &Event) -> Option<Moment> {
    let (game, me) = (scene.game(), scene.player());
    match *event {
        Event::Coloured { seat, question, colour } if me == Some(seat) => {
            let mood = if colour == Colour::Black { Mood::Good } else { Mood::Bad };
            let moment =
                Moment::new(mood, scene.say(&text!("judgement-view-moment-colour", colour = colour)));
            Some(moment.glyph(style::answer_card(&(question + 1).to_string(), colour)))
        }
        Event::Named { seat, worth } if me != Some(seat) => {
            let moment =
                Moment::new(Mood::Reveal, scene.say(&text!("judgement-view-moment-dared", seat = seat)));
            let stakes =
                text!("judgement-view-stakes", worth = worth, cost = game.content().numbers.wrong_name_costs);
            Some(moment.glyph(style::seal()).text(scene.say(&stakes)))
        }
        Event::Unmasked { seat, .. } if me == Some(seat) => own_unmasking(scene, seat),
        Event::Unmasked { seat: Seat(0), .. } if me.is_none() => everybodys_unmasking(scene),
        _ => None,
    }
}

fn unmasked<'a>(scene: &Scene<'a>, seat: Seat) -> Option<(&'a Figure, Glyph)> {
    let set = scene.game().set_of(seat)?;
    let figure = &set.figures[scene.game().players()[seat].figure?.index()];
    Some((figure, cameo::glyph(scene.ctx(), Some(&figure.look), style::colour_of(set.emblem))))
}

fn own_unmasking(scene: &Scene<'_>, seat: Seat) -> Option<Moment> {
    let (game, (figure, face)) = (scene.game(), unmasked(scene, seat)?);
    let (player, set) = (&game.players()[seat], game.set_of(seat)?);
    let points = style::signed(player.naming_points());
    let (mood, told) = match player.naming().and_then(|naming| naming.figure) {
        None => (Mood::Reveal, figure.epithet.text()),
        named if named == player.figure => {
            (Mood::Good, text!("judgement-view-moment-right", points = points))
        }
        Some(named) => {
            let named = &set.figures[named.index()].name;
            (Mood::Bad, text!("judgement-view-moment-wrong", figure = named, points = points))
        }
    };
    let title = scene.say(&text!("judgement-view-moment-you-were", figure = &figure.name));
    Some(Moment::new(mood, title).glyph(face).text(scene.say(&told)))
}

fn everybodys_unmasking(scene: &Scene<'_>) -> Option<Moment> {
    let mut moment = Moment::new(Mood::Reveal, scene.say(&text!("judgement-now-unmask")));
    let mut lines = Vec::new();
    for seat in scene.game().order() {
        let (figure, face) = unmasked(scene, seat)?;
        moment = moment.glyph(face);
        lines.push(scene.say(&text!("judgement-view-known", seat = seat, figure = &figure.name)));
    }
    Some(moment.text(lines.join("\n")))
}
