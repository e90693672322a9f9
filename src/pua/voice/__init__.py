"""Words for decisions. Nothing here can change what was decided."""
