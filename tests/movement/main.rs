//! Routes, box queries and crowds, against plain oracles and on boards drawn in ASCII.

mod blocks;
mod board;
mod chasing;
mod commands;
mod costs;
mod dice;
mod far;
mod gathering;
mod jams;
mod mayhem;
mod mazes;
mod routes;
mod rules;
mod saving;
mod steering;
mod sweeps;
mod throngs;
mod trips;
mod walking;
