"""Receipts: what an agent did before and after it was steered, and what can honestly be said from that."""
