//! The world: its blocks, and how rays and bodies move among them.

pub mod anvil;
pub mod blocks;
pub mod geometry;
pub mod ground;
pub mod joints;
pub mod mirror;
pub mod neighbours;
pub mod physics;
pub mod rays;
pub mod rooms;
pub mod section;
pub mod terrain;
