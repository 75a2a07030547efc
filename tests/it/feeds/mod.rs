//! Each source against a loopback server or a temporary folder, with the faults of real ones.

mod boards;
mod cloud;
mod event;
mod files;
mod lichess;
mod network;
mod replay;
mod samples;
mod server;
mod watcher;
