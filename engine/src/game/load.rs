//! Turns a content file into a game's rules.

use super::Game;
use crate::content::{ContentError, Document};

/// Reads content for a game that may have started under any release, as in a record or a journal.
pub(crate) fn load<G: Game>(text: &str) -> Result<G::Rules, ContentError> {
    read::<G>(&mut Document::parse(text)?)
}

/// Checks content for a new table. This may refuse content that [`load`] accepts.
pub(crate) fn check_for_hosting<G: Game>(text: &str) -> Result<(), ContentError> {
    let mut document = Document::parse(text)?;
    let rules = read::<G>(&mut document)?;
    G::check_for_hosting(&rules).map_err(|mistake| document.locate(&mistake))
}

fn read<G: Game>(document: &mut Document<'_>) -> Result<G::Rules, ContentError> {
    document.take_heading(G::INFO.id, G::INFO.content_version)?;
    G::check(document.read()?).map_err(|mistake| document.locate(&mistake))
}
