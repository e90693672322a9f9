"""The user's rating of pua: when to ask, the local log, and the optional upload."""
