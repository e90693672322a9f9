"""What loops and contracts do in the user's project: hashing the protected files and running the verify commands."""
