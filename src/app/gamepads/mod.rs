//! The gamepads that are plugged in, now or later.
//!
//! They are read through ggez, but on Linux that would take libudev's `-dev` package to build. There
//! the kernel's devices are read, so that every binary has the gamepad.

#[cfg_attr(target_os = "linux", path = "kernel.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod system;

pub use system::Gamepads;
