//! The packaged program on Windows has no console of its own, so that a double click opens none.

use std::os::windows::io::AsRawHandle;
use winsafe::prelude::*;
use winsafe::{AttachConsole, HWND, PidParent, co};

/// Prints to the terminal that started the program, if one did. Output that is redirected stays so.
pub fn attach_console() {
    let _ = AttachConsole(PidParent::Parent);
}

/// Shows an error in a dialog, if standard error leads nowhere.
pub fn show_if_unread(error: &str) {
    if std::io::stderr().as_raw_handle().is_null() {
        let _ = HWND::NULL.MessageBox(error, "Waxseal", co::MB::ICONERROR);
    }
}
