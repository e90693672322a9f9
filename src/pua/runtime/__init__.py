"""How a hook reaches the engine: a tiny client, a resident server, and the way without one."""
