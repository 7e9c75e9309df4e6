//! The party's belongings. Nothing here destroys an item, except by using it up.

pub mod altering;
pub mod bag;
pub mod crafting;
pub mod gear;
pub mod ground;
pub mod piece;
pub mod rolling;
pub mod shop;
