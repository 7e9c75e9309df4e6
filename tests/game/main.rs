//! The rules, saves and recordings, tested through a player's commands.

mod belongings;
mod bot;
mod campaign;
mod checking;
mod combat;
mod edits;
mod history;
mod loops;
mod objects;
mod party;
mod places;
mod replays;
mod saves;
mod sketch;
mod slips;
mod soak;
mod story;
