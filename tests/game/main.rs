//! The rules, saves and recordings, tested through a player's commands.

mod belongings;
mod bot;
mod campaign;
mod checking;
mod combat;
mod edits;
mod extending;
mod finishing;
mod grants;
mod history;
mod loops;
mod mods;
mod monkey;
mod near_misses;
mod objects;
mod party;
mod places;
mod random_rules;
mod random_stories;
mod recipes;
mod replays;
mod saves;
mod sketch;
mod slips;
mod soak;
mod story;
