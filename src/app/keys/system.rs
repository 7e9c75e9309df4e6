//! The keyboard's layout, as far as the system tells it before a key is pressed.

use ggez::winit::keyboard::KeyCode;

/// What each key types. winit tells that only of a key that is pressed, so the X server is asked,
/// which under Wayland knows the layout too.
#[cfg(target_os = "linux")]
pub fn typed_letters() -> Option<Vec<(KeyCode, char)>> {
    use ggez::winit::keyboard::PhysicalKey;
    use ggez::winit::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::protocol::xproto::ConnectionExt;

    // X numbers the keys from 8, and the kernel from 0. The first 87 hold the main block.
    let (server, _) = x11rb::connect(None).ok()?;
    let keys = server.get_keyboard_mapping(8, 87).ok()?.reply().ok()?;
    let symbols = (keys.keysyms.iter()).step_by(keys.keysyms_per_keycode.max(1).into());
    // The symbols of Latin-1 are its own codes.
    let letter = |(code, symbol): (u32, &u32)| match PhysicalKey::from_scancode(code) {
        PhysicalKey::Code(key) => Some((key, u8::try_from(*symbol).ok()?.into())),
        PhysicalKey::Unidentified(_) => None,
    };
    Some((0..).zip(symbols).filter_map(letter).collect())
}

#[cfg(not(target_os = "linux"))]
pub fn typed_letters() -> Option<Vec<(KeyCode, char)>> {
    None
}
