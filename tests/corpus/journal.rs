//! Reads just enough of a journal to tell whether a resumed game kept its steps.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

type Signature = [u8; 64];

/// The magic and the version.
const HEADING: usize = 10;
/// An entry has its length and that length's complement before it, and a checksum after it.
const FRAME: usize = 8;
const CHECKSUM: usize = 8;
/// How an entry starts if it is a message for a step. It ends with the message's signature.
const MOVE: [u8; 2] = [2, 0];
/// How an entry starts if it is a vote in the first ballot at its position.
const VOTE: [u8; 3] = [2, 1, 0];
/// Both go on with the position, which this many bytes tell from any other.
const POSITION: usize = 32;

pub struct Journal {
    /// The table's id, which names the file.
    pub table: String,
    /// The signature of each message for a step.
    pub moves: Vec<Signature>,
    /// How many of them were for a step that a ballot interrupted. Such a step is asked again, so no record has them.
    pub interrupted: usize,
    /// Whether the last entry is cut short.
    pub is_torn: bool,
}

impl Journal {
    pub fn read(path: &Path) -> Self {
        let bytes = fs::read(path).unwrap();
        let mut rest = &bytes[HEADING..];
        let (mut moves, mut moved_at, mut voted_at) = (Vec::new(), Vec::new(), Vec::new());
        while let Some((entry, after)) = split_entry(rest) {
            if let Some(message) = entry.strip_prefix(&MOVE) {
                moves.push(*message.last_chunk().unwrap());
                moved_at.push(&message[..POSITION]);
            } else if let Some(message) = entry.strip_prefix(&VOTE) {
                voted_at.push(&message[..POSITION]);
            }
            rest = after;
        }
        let table = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let interrupted = moved_at.iter().filter(|position| voted_at.contains(position)).count();
        Self { table, moves, interrupted, is_torn: !rest.is_empty() }
    }

    /// How many of its moves do not occur exactly once in `bytes`.
    pub fn moves_not_once_in(&self, bytes: &[u8]) -> usize {
        let mut counts: BTreeMap<&[u8], usize> = self.moves.iter().map(|it| (it.as_slice(), 0)).collect();
        // Tests are not optimised, so a table of the first two bytes saves most of the look-ups.
        let prefix = |bytes: &[u8]| usize::from(bytes[0]) << 8 | usize::from(bytes[1]);
        let mut is_prefix = vec![false; 1 << 16];
        for signature in &self.moves {
            is_prefix[prefix(signature)] = true;
        }
        for window in bytes.windows(size_of::<Signature>()) {
            if is_prefix[prefix(window)]
                && let Some(count) = counts.get_mut(window)
            {
                *count += 1;
            }
        }
        counts.values().filter(|&&count| count != 1).count()
    }
}

fn split_entry(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let length = u32::from_le_bytes(*bytes.first_chunk()?) as usize;
    let (entry, rest) = bytes.get(FRAME..)?.split_at_checked(length)?;
    Some((entry, rest.get(CHECKSUM..)?))
}
