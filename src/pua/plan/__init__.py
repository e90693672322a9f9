"""Plan selection: of up to three plans, the one with the fewest steps, and the next when it fails."""
