"""From a command line to what it does and how it went."""
