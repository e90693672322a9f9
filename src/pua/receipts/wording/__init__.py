"""Receipts and rankings as text, CSV and JSON. No I/O."""
