//! The keyboard's layout. winit tells what a key types only once it is pressed, so the system is asked.

use ggez::winit::keyboard::{KeyCode, PhysicalKey};
use ggez::winit::platform::scancode::PhysicalKeyExtScancode;

/// What each key types, as far as the system tells.
pub fn typed_letters() -> impl Iterator<Item = (KeyCode, char)> {
    let letters = (0..).zip(by_scancode().unwrap_or_default());
    letters.filter_map(|(code, letter)| match PhysicalKey::from_scancode(code) {
        PhysicalKey::Code(key) => Some((key, letter?)),
        PhysicalKey::Unidentified(_) => None,
    })
}

/// The first scancodes, which hold the main block.
#[cfg(any(target_os = "linux", windows))]
const SCANCODES: u8 = 87;

/// The X server knows the layout under Wayland too.
#[cfg(target_os = "linux")]
fn by_scancode() -> Option<Vec<Option<char>>> {
    use x11rb::protocol::xproto::ConnectionExt;

    let (server, _) = x11rb::connect(None).ok()?;
    // X numbers the keys from 8.
    let keys = server
        .get_keyboard_mapping(8, SCANCODES)
        .ok()?
        .reply()
        .ok()?;
    let symbols = (keys.keysyms.iter()).step_by(keys.keysyms_per_keycode.max(1).into());
    // The symbols of Latin-1 are its own codes.
    Some(
        symbols
            .map(|it| u8::try_from(*it).ok().map(char::from))
            .collect(),
    )
}

#[cfg(windows)]
fn by_scancode() -> Option<Vec<Option<char>>> {
    use winsafe::MapVirtualKey;
    use winsafe::co::MAPVK;

    let keys = (0..SCANCODES).map(|code| MapVirtualKey(code.into(), MAPVK::VSC_TO_VK));
    // The upper half only marks a dead key.
    Some(
        keys.map(|key| char::from_u32(MapVirtualKey(key, MAPVK::VK_TO_CHAR) & 0xffff))
            .collect(),
    )
}

#[cfg(not(any(target_os = "linux", windows)))]
fn by_scancode() -> Option<Vec<Option<char>>> {
    None
}
