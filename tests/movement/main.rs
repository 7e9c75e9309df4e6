//! Routes, box queries and crowds, against plain oracles and on boards drawn in ASCII.

mod board;
mod chasing;
mod commands;
mod costs;
mod dice;
mod far;
mod jams;
mod mayhem;
mod routes;
mod rules;
mod saving;
mod steering;
mod sweeps;
mod throngs;
mod walking;
