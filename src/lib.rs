//! Live, exact examples of game rules.
