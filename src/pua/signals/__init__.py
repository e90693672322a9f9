"""What one thing means: a call, a prompt, a reply. Nothing here keeps state, reads a clock or touches the session."""
