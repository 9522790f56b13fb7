//! Changes text by whole words, numbers and lines. A changed byte seldom leaves TOML or JSON readable, and so
//! seldom reaches our own checks.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const EDGES: [&str; 14] =
    ["0", "1", "2", "3", "7", "-1", "255", "256", "65535", "4294967295", "1e39", "true", "[]", "\"\""];

/// Returns `None` if the input is mostly not text. Its first bytes, which choose a parser, are kept.
pub fn mutate(input: &[u8], seed: u64) -> Option<Vec<u8>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let start = input.iter().position(u8::is_ascii_graphic)?;
    let text = input.utf8_chunks().map(|chunk| chunk.valid().len()).sum::<usize>();
    if text + start < input.len() {
        return None;
    }
    let (head, body) = input.split_at(start);
    let body =
        if rng.random_ratio(1, 3) { change_a_line(body, &mut rng) } else { change_a_word(body, &mut rng)? };
    Some([head, &body].concat())
}

/// Drops a line, or copies it to another place.
fn change_a_line(text: &[u8], rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut lines: Vec<_> = text.split_inclusive(|&byte| byte == b'\n').collect();
    let at = rng.random_range(0..lines.len());
    match rng.random_range(0..3) {
        0 => _ = lines.remove(at),
        1 => lines.insert(at, lines[at]),
        _ => lines.insert(rng.random_range(0..lines.len()), lines[at]),
    }
    lines.concat()
}

/// Replaces a word with a value at an edge, or with another word of the text that follows the same character.
fn change_a_word(text: &[u8], rng: &mut ChaCha8Rng) -> Option<Vec<u8>> {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_@".contains(byte) || !byte.is_ascii();
    let mut pieces: Vec<_> = text.chunk_by(|one, next| is_letter(one) == is_letter(next)).collect();
    let words: Vec<_> = (1..pieces.len()).filter(|&at| is_letter(&pieces[at][0])).collect();
    // Most of the checks are on numbers, and most of the words are keys.
    let numbers: Vec<_> = words.iter().copied().filter(|&at| pieces[at][0].is_ascii_digit()).collect();
    let at = *numbers.choose(rng).filter(|_| rng.random()).or(words.choose(rng))?;
    let alike: Vec<_> =
        words.into_iter().filter(|&other| pieces[other - 1].last() == pieces[at - 1].last()).collect();
    pieces[at] = if rng.random() { EDGES.choose(rng)?.as_bytes() } else { pieces[*alike.choose(rng)?] };
    Some(pieces.concat())
}

#[test]
fn text_is_changed_by_words_and_lines_and_other_bytes_are_left() {
    let changed: Vec<_> = (0..400).filter_map(|seed| mutate(b"\x01a = 5\nb = \"c\"\n", seed)).collect();
    for wanted in [&b"\x01a = 256\nb = \"c\"\n"[..], b"\x01b = \"c\"\n"] {
        assert!(changed.iter().any(|one| one == wanted));
    }
    assert_eq!(mutate(b"a\xff\xfe", 0), None);
}
