//! The real binary in a real window, worked with a pointer and keys.
#![cfg(all(feature = "graphics", target_os = "linux"))]

mod army;
mod desktop;
mod devices;
mod examples;
mod fights;
mod hands;
mod heroes;
mod languages;
mod leaving;
mod making;
mod pointer;
mod saving;
mod screen;
mod village;
