//! Tiled maps and sprite sheets: loading them, staging them, and refusing broken ones.

mod aseprite;
mod command_line;
mod conventions;
mod costs;
mod damage;
mod diamonds;
mod encodings;
mod faults;
mod features;
mod files;
mod layers;
mod markup;
mod new_game;
mod outfits;
mod pictures;
mod saving;
mod sheets;
mod shipping;
mod solidity;
mod start;
mod support;
