//! The audit as WebAssembly. `web/verifier` is the page that calls it, and `packaging/verifier` makes one file of both.
//!
//! It imports nothing from the browser, so it can do no I/O.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;
use waxseal_protocol::RECORD_LIMIT;
use waxseal_report::{Finding, page};

/// How much of a file to read. It is one byte past the limit, which tells a file that is too large from one that fits.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = bytesToRead))]
pub fn bytes_to_read() -> usize {
    RECORD_LIMIT + 1
}

/// Audits a file, and returns an HTML article in the language with that tag.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn verify(file: &[u8], language: &str) -> String {
    let words = waxseal_report::words(language);
    let article = match Finding::of(file) {
        Ok(finding) => page::article(&finding, None, &words),
        Err(later) => page::unreadable(&later, &words),
    };
    article.into_string()
}
