"""What prompts and replies mean, in English and Chinese."""
