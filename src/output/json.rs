//! The objects that `verify --json` prints. Scripts depend on these fields.

use super::words::{WORDS, say};
use serde::Serialize;
use std::path::Path;
use waxseal_engine::{Options, Seat, Skill};
use waxseal_protocol::{Audit, Checked, FaultKind, MachineId, RecordStep, Verdict};
use waxseal_report::{Finding, at_table};

/// The result for one file. A field that the file does not give is null or empty.
#[derive(Default, Serialize)]
pub struct Entry {
    verdict: Option<Verdict>,
    game: Option<&'static str>,
    table: Option<String>,
    head: Option<String>,
    steps: Option<u32>,
    players: Vec<Player>,
    winners: Vec<Seat>,
    faults: Vec<Fault>,
    file: String,
    title: Option<String>,
    phrase: Option<String>,
    ended: Option<bool>,
    unopened: Vec<Seat>,
    tenures: Vec<Tenure>,
    checked: Option<Checked>,
    built_in_content: Option<bool>,
    strict: Option<bool>,
    options: Options,
    problem: Option<String>,
    format: Option<u16>,
    long_phrase: Option<String>,
}

#[derive(Serialize)]
struct Player {
    seat: Seat,
    name: String,
    key: String,
    fingerprint: String,
    bot: Option<Skill>,
    dice: [u32; 6],
}

#[derive(Serialize)]
struct Fault {
    seat: Seat,
    step: RecordStep,
    kind: FaultKind,
    text: String,
    key: String,
    people: Vec<Seat>,
}

#[derive(Serialize)]
struct Tenure {
    seat: Seat,
    key: String,
    step: RecordStep,
    round: u32,
}

impl Entry {
    pub fn of(path: &Path, finding: Result<&Finding, &String>) -> Self {
        let (verdict, file) = (finding.ok().map(Finding::verdict), path.display().to_string());
        let problem = match finding {
            Ok(Finding::Audited(audit)) => return Self::of_audit(path, audit),
            Ok(Finding::Damaged(damage)) => say(damage.text()),
            Err(problem) => problem.clone(),
        };
        Self { verdict, file, problem: Some(problem), ..Self::default() }
    }

    pub fn of_audit(path: &Path, audit: &Audit) -> Self {
        let (terms, words) = (&audit.terms, at_table(&WORDS, &audit.terms));
        let key = |machine: MachineId| terms.machines[machine.index()].key;
        let dice = audit.replay.at(audit.replay.steps()).dice();
        let players = dice.each().zip(&terms.seats).map(|((seat, &dice), player)| Player {
            seat,
            name: player.name.to_string(),
            key: key(player.machine).to_string(),
            fingerprint: key(player.machine).fingerprint(),
            bot: player.bot,
            dice,
        });
        let faults = audit.faults.iter().map(|fault| Fault {
            seat: fault.seat,
            step: fault.step,
            kind: fault.kind,
            text: words.say(&fault.text),
            key: key(fault.machine).to_string(),
            people: audit.people_of(fault.machine),
        });
        let tenures = audit.tenures.iter().map(|tenure| Tenure {
            seat: tenure.seat,
            key: key(tenure.machine).to_string(),
            step: tenure.step,
            round: tenure.round,
        });
        Self {
            verdict: Some(audit.verdict),
            game: Some(audit.game.info().id),
            table: Some(audit.table.to_string()),
            head: Some(audit.head.to_string()),
            steps: Some(audit.steps),
            players: players.collect(),
            winners: audit.winners().to_vec(),
            faults: faults.collect(),
            file: path.display().to_string(),
            title: Some(terms.title.to_string()),
            phrase: Some(audit.head.phrase()),
            ended: Some(audit.ending.is_some()),
            unopened: audit.unopened.clone(),
            tenures: tenures.collect(),
            checked: Some(audit.checked),
            built_in_content: Some(audit.has_built_in_content()),
            strict: Some(terms.strict),
            options: terms.options.clone(),
            problem: None,
            format: Some(terms.format.0),
            long_phrase: Some(audit.head.long_phrase()),
        }
    }
}
