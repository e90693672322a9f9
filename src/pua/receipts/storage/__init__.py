"""The receipt logs, and the tables of open windows and base rates."""
