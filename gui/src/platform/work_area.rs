//! Asks the desktop which part of a screen its taskbar and panels leave free. winit does not tell.

use egui::{Pos2, Rect};

/// The work area of the screen that holds `point`, in pixels.
#[cfg(windows)]
pub fn work_area(point: Pos2) -> Option<Rect> {
    use winsafe::{HMONITOR, POINT, co};
    let point = POINT { x: point.x as i32, y: point.y as i32 };
    let area = HMONITOR::MonitorFromPoint(point, co::MONITOR::DEFAULTTONEAREST).GetMonitorInfo().ok()?.rcWork;
    Some(Rect::from_x_y_ranges(area.left as f32..=area.right as f32, area.top as f32..=area.bottom as f32))
}

/// The work area, in pixels, if it holds `point`. X11 reports one for all screens together.
#[cfg(target_os = "linux")]
pub fn work_area(point: Pos2) -> Option<Rect> {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};
    let (server, screen) = x11rb::connect(None).ok()?;
    let root = server.setup().roots.get(screen)?.root;
    let name = server.intern_atom(true, b"_NET_WORKAREA").ok()?.reply().ok()?.atom;
    let property = server.get_property(false, root, name, AtomEnum::CARDINAL, 0, 4).ok()?.reply().ok()?;
    let numbers: Vec<f32> = property.value32()?.map(|number| number as f32).collect();
    let [left, top, width, height] = numbers[..] else { return None };
    let area = Rect::from_x_y_ranges(left..=left + width, top..=top + height);
    area.contains(point).then_some(area)
}

/// No other desktop is asked.
#[cfg(not(any(windows, target_os = "linux")))]
pub fn work_area(_: Pos2) -> Option<Rect> {
    None
}
