"""Measures pua against its targets. docs/measurements.md gives the method."""

# Each is a module here with `measure(scratch) -> list[Row]`.
MEASUREMENTS = ["host", "hooks", "engine", "replay", "memory", "commands", "receipts", "plan"]
