//! Exact odds for Penney's game.
