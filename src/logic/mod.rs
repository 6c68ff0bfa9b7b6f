//! Human techniques, serving levels, hints and ratings alike.
