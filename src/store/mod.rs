//! The competition's database.
