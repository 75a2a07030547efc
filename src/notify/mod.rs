//! Messages to the fair-play officer.
