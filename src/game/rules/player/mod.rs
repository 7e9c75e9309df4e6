//! A command's way through a tick: it is checked, then executed, and the hero carries it out.

pub mod check;
pub mod execute;
pub mod hero;
pub mod talk;
