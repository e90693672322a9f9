"""The `pua` program, and the commands that only a shell has. Each has `configure(parser)` and `run(args) -> int`."""
