//! The turn chime. The system's own audio player plays it, so no sound library is needed.

use std::f32::consts::TAU;
use std::io::Write;
use std::process::{Command, Stdio};

const RATE: u32 = 22_050;

/// Audio players to try, in order. The path of the WAV file follows these arguments.
const PLAYERS: &[&[&str]] = if cfg!(target_os = "macos") {
    &[&["afplay"]]
} else if cfg!(windows) {
    &[&[
        "powershell",
        "-NoProfile",
        "-Command",
        "(New-Object Media.SoundPlayer $env:WAXSEAL_CHIME).PlaySync() #",
    ]]
} else {
    &[&["pw-play"], &["paplay"], &["aplay", "-q"]]
};

/// Plays the chime in the background. It does nothing if no audio player is installed.
pub fn play() {
    std::thread::spawn(|| -> std::io::Result<()> {
        let mut file = tempfile::Builder::new().suffix(".wav").tempfile()?;
        file.write_all(&wav())?;
        let path = file.into_temp_path();
        for player in PLAYERS {
            let mut command = Command::new(player[0]);
            command.args(&player[1..]).arg(&path).env("WAXSEAL_CHIME", &path);
            let status = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
            if status.is_ok_and(|status| status.success()) {
                break;
            }
        }
        Ok(())
    });
}

/// Builds the chime as a WAV file: one second of 16-bit mono.
fn wav() -> Vec<u8> {
    let bell = |pitch: f32, time: f32| {
        let loudness = (time * 200.0).clamp(0.0, 1.0) * (-6.0 * time).exp();
        loudness * ((TAU * pitch * time).sin() + 0.3 * (TAU * 2.0 * pitch * time).sin())
    };
    let sample = |at: u32| {
        let time = at as f32 / RATE as f32;
        (((bell(659.3, time) + bell(987.8, time - 0.14)) * 5000.0) as i16).to_le_bytes()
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
    #[test]
    fn the_sound_is_as_long_as_its_header_says_and_fades_out() {
        let wav = super::wav();
        let number = |at: usize| u32::from_le_bytes(wav[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!((number(4) + 8, number(40) + 44), (wav.len(), wav.len()));
        let loudest =
            |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair).abs()).max();
        assert!(loudest(&wav[44..]) > Some(4000) && loudest(&wav[wav.len() - 200..]) < Some(100));
    }
}
