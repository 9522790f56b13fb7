//! Puts an audit into words.

use crate::at_table;
use waxseal_engine::{Seat, Text, Words, text};
use waxseal_protocol::{Audit, Checked, Conduct, Fault, MachineId, RecordStep, Tenure, Verdict};

/// All that is said about an audit, other than its story.
pub struct Report {
    pub verdict: Verdict,
    /// The lies, or what an incomplete record lacks.
    pub reasons: Vec<String>,
    pub game: String,
    /// The table's title, and the game's size.
    pub table: String,
    /// Who won and why, if the game has a result.
    pub outcome: Option<String>,
    pub players: Vec<Player>,
    /// The seats that changed hands, and anything else that was unusual.
    pub remarks: Vec<String>,
    /// Each kind of thing that was checked, with its count.
    pub checked: Vec<(u32, String)>,
    pub phrase: String,
}

pub struct Player {
    pub name: String,
    pub fingerprint: String,
    pub conduct: Conduct,
    /// Whether they won, and whether they are a bot.
    pub notes: Vec<String>,
    pub dice: Dice,
}

/// How often each face came up, from 1 to 6.
#[derive(Clone, Copy)]
pub struct Dice(pub [u32; 6]);

impl Report {
    pub fn of(audit: &Audit, words: &Words) -> Self {
        let words = at_table(words, &audit.terms);
        let say_all = |texts: Vec<Text>| texts.iter().map(|text| words.say(text)).collect();
        let end = audit.replay.at(audit.replay.steps());
        let dice = end.dice();
        let players = dice.each().map(|(seat, &counts)| {
            let player = &audit.terms.seats[seat.index()];
            Player {
                name: player.name.to_string(),
                fingerprint: fingerprint(audit, player.machine),
                conduct: audit.conduct(seat),
                notes: say_all(notes(audit, seat)),
                dice: Dice(counts),
            }
        });
        let (title, seats) = (audit.terms.title.as_str(), dice.len());
        Self {
            verdict: audit.verdict,
            reasons: say_all(reasons(audit, end.round())),
            game: words.say(&audit.game.title()),
            table: words.say(&text!(
                "report-table",
                title = title,
                seats = seats,
                rounds = end.round(),
                steps = audit.steps
            )),
            outcome: outcome(audit).map(|outcome| words.say(&outcome)),
            players: players.collect(),
            remarks: say_all(remarks(audit)),
            checked: checked(audit, &words),
            phrase: audit.head.long_phrase(),
        }
    }

    /// The players who rolled any dice.
    pub fn rollers(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.dice.rolled() > 0)
    }
}

/// The verdict, in one word.
pub fn verdict_name(verdict: Verdict) -> Text {
    text!(format!("report-{verdict}"))
}

/// What the verdict means, in a sentence.
pub fn verdict_meaning(verdict: Verdict) -> Text {
    text!(format!("report-{verdict}-means"))
}

pub(crate) fn conduct_id(conduct: Conduct) -> &'static str {
    match conduct {
        Conduct::Fair => "fair",
        Conduct::Cheated => "cheated",
        Conduct::OnALyingComputer => "shared",
        Conduct::Sealed => "sealed",
    }
}

/// What the audit found about one player, in a few words.
pub fn conduct_name(conduct: Conduct) -> Text {
    text!(format!("report-conduct-{}", conduct_id(conduct)))
}

/// Says who won and why. A game with a cheat has no winner, and the game's own sentence is used only if the
/// audit lists every winner that it names.
pub(crate) fn outcome(audit: &Audit) -> Option<Text> {
    let (Some(ending), []) = (&audit.ending, audit.faults.as_slice()) else { return None };
    Some(match audit.winners() {
        winners if winners == ending.winners => ending.why.clone(),
        [] => text!("report-nobody-wins"),
        winners => text!("report-opened-winners", names = winners.to_vec(), count = winners.len()),
    })
}

/// Says who lied and when, and what was said beside what was true.
pub(crate) fn lie(audit: &Audit, fault: &Fault) -> Text {
    let (key, what) = (fingerprint(audit, fault.machine), fault.text.clone());
    let lie = text!("report-lie", key = key, step = fault.step.0, what = what);
    if audit.people_of(fault.machine).len() > 1 {
        lie.with("name", audit.liar(fault.machine))
    } else {
        lie.with("name", fault.seat)
    }
}

fn fingerprint(audit: &Audit, machine: MachineId) -> String {
    audit.terms.machines[machine.index()].key.fingerprint()
}

/// The machine's first seat, whose name stands for the machine.
fn first_seat(audit: &Audit, machine: MachineId) -> Seat {
    audit.terms.player_of(machine).expect("every machine of an audited table has a seat")
}

fn reasons(audit: &Audit, round: u32) -> Vec<Text> {
    let mut reasons: Vec<_> = audit.faults.iter().map(|fault| lie(audit, fault)).collect();
    if audit.verdict == Verdict::Incomplete && audit.ending.is_none() {
        reasons.push(text!("report-unfinished", round = round));
    }
    if !audit.unopened.is_empty() {
        reasons.push(text!("report-unopened", names = audit.unopened.clone()));
        if audit.ending.is_some() {
            let names: Vec<_> = audit.did_not_open().into_iter().map(|it| first_seat(audit, it)).collect();
            reasons.push(text!("report-did-not-open", count = names.len(), names = names));
        }
    }
    if audit.verdict == Verdict::Incomplete && reasons.is_empty() {
        reasons.push(text!("report-unproved"));
    }
    reasons
}

fn notes(audit: &Audit, seat: Seat) -> Vec<Text> {
    let player = &audit.terms.seats[seat.index()];
    let keeper = first_seat(audit, player.machine);
    let mut notes = Vec::new();
    if audit.winners().contains(&seat) {
        notes.push(text!("report-winner"));
    }
    if let Some(skill) = player.bot {
        let id = if keeper == seat { "report-bot" } else { "report-bot-of" };
        notes.push(text!(id, skill = skill.to_string(), keeper = keeper));
    }
    notes
}

fn remarks(audit: &Audit) -> Vec<Text> {
    let change = |&Tenure { seat, machine, step, round, .. }: &Tenure| {
        let id = if audit.terms.seats[seat.index()].machine == machine {
            "report-returned"
        } else {
            "report-taken-over"
        };
        let (keeper, key) = (first_seat(audit, machine), fingerprint(audit, machine));
        text!(id, name = seat, keeper = keeper, key = key, step = step.0, round = round)
    };
    let mut remarks: Vec<_> =
        audit.tenures.iter().filter(|tenure| tenure.step > RecordStep::FIRST).map(change).collect();
    if !audit.has_built_in_content() {
        remarks.push(text!("report-own-content"));
    }
    if audit.terms.strict {
        remarks.push(text!("report-strict"));
    }
    let options: Vec<_> = audit.terms.options.iter().map(|(key, value)| format!("{key}={value}")).collect();
    if !options.is_empty() {
        remarks.push(text!("report-options", options = options));
    }
    remarks
}

fn checked(audit: &Audit, words: &Words) -> Vec<(u32, String)> {
    let Checked { signatures, seals, rolls, shuffles, cards, claims, .. } = audit.checked;
    let all_open = audit.unopened.is_empty();
    let counts = [
        (signatures, "report-checked-signatures"),
        (seals, if all_open { "report-checked-seals" } else { "report-checked-open-seals" }),
        (rolls, "report-checked-rolls"),
        (shuffles, "report-checked-shuffles"),
        (cards, "report-checked-cards"),
        (claims, if all_open { "report-checked-claims" } else { "report-checked-open-claims" }),
    ];
    counts
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, id)| (count, words.say(&text!(id, count = count))))
        .collect()
}

impl Dice {
    pub fn rolled(self) -> u32 {
        self.0.iter().sum()
    }

    /// How often chance would give each face.
    pub fn chance(self) -> f64 {
        f64::from(self.rolled()) / 6.0
    }

    pub fn average(self) -> f64 {
        f64::from((1..).zip(self.0).map(|(face, count)| face * count).sum::<u32>()) / f64::from(self.rolled())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use waxseal_engine::games;
    use waxseal_protocol::demo::Demo;

    #[test]
    fn a_lie_from_a_computer_with_several_people_is_held_against_the_computer() {
        let words = crate::words("en");
        let mut demo = Demo::new(games::find("cloister").unwrap(), 3, 1);
        (demo.cheat, demo.cheater) = (Some("through-wall".to_owned()), Some(Seat(2)));
        let mut audit = waxseal_protocol::audit(games::all(), &demo.play().unwrap().record).unwrap();
        assert!(Report::of(&audit, &words).reasons[0].starts_with("Seat 2 (key "));

        for player in &mut audit.terms.seats[1..] {
            (player.machine, player.bot) = (audit.faults[0].machine, None);
        }
        let report = Report::of(&audit, &words);
        assert!(report.reasons[0].starts_with("The computer that held the seats of Seat 1 and Seat 2 (key "));
        let conduct: Vec<_> =
            report.players.iter().map(|player| words.say(&conduct_name(player.conduct))).collect();
        assert_eq!(conduct, ["played fair", "on a computer that lied", "on a computer that lied"]);
    }
}
