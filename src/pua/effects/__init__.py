"""The I/O that a mechanism needs around its rules. The engine calls these; the rules only see what they bring back."""
