//! The real binary in a real window, worked with a pointer and keys.
#![cfg(all(feature = "graphics", target_os = "linux"))]

mod desktop;
mod devices;
mod examples;
mod heroes;
mod leaving;
mod making;
mod pointer;
mod saving;
mod village;
