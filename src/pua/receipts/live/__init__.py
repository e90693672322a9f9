"""Counting a running session's steps into windows, and settling them into receipts. No I/O."""
