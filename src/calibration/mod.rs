//! Fitting the model, and measuring how well it does.
