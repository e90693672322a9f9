"""What has happened in a session, and the questions that the rules ask of it. It does no I/O and never speaks."""
