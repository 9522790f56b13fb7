//! The chimes. The system's own audio player plays them, so no sound library is needed.

use std::f32::consts::TAU;

const RATE: u32 = 22_050;

/// What a chime tells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chime {
    /// The table wants this player.
    Call,
    Good,
    Bad,
    /// Something has come to light.
    Reveal,
}

impl Chime {
    /// The pitches of its bells, in hertz.
    fn pitches(self) -> &'static [f32] {
        match self {
            Self::Call => &[659.3, 987.8],
            Self::Good => &[523.3, 659.3, 784.0],
            Self::Bad => &[311.1, 277.2, 207.7],
            Self::Reveal => &[440.0, 622.3, 880.0],
        }
    }
}

/// Plays the chime in the background. It does nothing if the system cannot play it.
pub fn play(chime: Chime) {
    std::thread::spawn(move || play_wav(&wav(chime)));
}

#[cfg(windows)]
fn play_wav(wav: &[u8]) -> winsafe::SysResult<()> {
    winsafe::PlaySound(winsafe::Snd::MemSync { src: wav, default: false, stop: true, sentry: false })
}

#[cfg(not(windows))]
fn play_wav(wav: &[u8]) -> std::io::Result<()> {
    use std::process::{Command, Stdio};

    /// Audio players to try, in order. The path of the WAV file follows these arguments.
    const PLAYERS: &[&[&str]] = if cfg!(target_os = "macos") {
        &[&["afplay"]]
    } else {
        &[&["pw-play"], &["paplay"], &["aplay", "-q"]]
    };

    let path = tempfile::Builder::new().suffix(".wav").tempfile()?.into_temp_path();
    std::fs::write(&path, wav)?;
    for player in PLAYERS {
        let mut command = Command::new(player[0]);
        command
            .args(&player[1..])
            .arg(&path)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        if command.status().is_ok_and(|status| status.success()) {
            break;
        }
    }
    Ok(())
}

/// Builds the chime as a WAV file: one second of 16-bit mono.
fn wav(chime: Chime) -> Vec<u8> {
    let bell = |pitch: f32, time: f32| {
        let loudness = (time * 200.0).clamp(0.0, 1.0) * (-6.0 * time).exp();
        loudness * ((TAU * pitch * time).sin() + 0.3 * (TAU * 2.0 * pitch * time).sin())
    };
    let sample = |at: u32| {
        let time = at as f32 / RATE as f32;
        let bells = chime.pitches().iter().zip([0.0, 0.14, 0.28]);
        let sound: f32 = bells.map(|(&pitch, struck)| bell(pitch, time - struck)).sum();
        ((sound * 5000.0) as i16).to_le_bytes()
    };
    let number = u32::to_le_bytes;
    let (plain_mono, two_bytes_of_16_bits) = ([1, 0, 1, 0], [2, 0, 16, 0]);
    let riff = [*b"RIFF", number(36 + 2 * RATE), *b"WAVE"];
    let format = [*b"fmt ", number(16), plain_mono, number(RATE), number(2 * RATE), two_bytes_of_16_bits];
    let header = [&riff[..], &format, &[*b"data", number(2 * RATE)]].concat();
    header.into_iter().flatten().chain((0..RATE).flat_map(sample)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_its_own_and_as_long_as_its_header_says_and_fades_out() {
        let sounds = [Chime::Call, Chime::Good, Chime::Bad, Chime::Reveal].map(wav);
        for (at, wav) in sounds.iter().enumerate() {
            let number = |at: usize| u32::from_le_bytes(wav[at..at + 4].try_into().unwrap()) as usize;
            assert_eq!((number(4) + 8, number(40) + 44), (wav.len(), wav.len()));
            let loudest =
                |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair).abs()).max();
            assert!(loudest(&wav[44..]) > Some(4000) && loudest(&wav[wav.len() - 200..]) < Some(150));
            assert!(!sounds[..at].contains(wav));
        }
    }
}
