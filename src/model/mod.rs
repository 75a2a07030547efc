//! A move's score, and what a player's scores add up to.
