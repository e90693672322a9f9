"""What many receipts add up to. No I/O."""
