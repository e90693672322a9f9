"""The same rules over finished sessions, with the state in memory."""
