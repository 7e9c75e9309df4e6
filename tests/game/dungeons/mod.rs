//! Generated dungeons, from small rooms of their own.

mod command;
mod faults;
mod kit;
mod playing;
mod proof;
mod reloading;
mod rooms;
mod saving;
