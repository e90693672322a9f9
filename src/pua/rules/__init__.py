"""One file per mechanism. A rule takes a moment, updates the state and may return a decision; it does no I/O."""
