"""The rules that speak, one a file. A rule reads the record and proposes a message; `judge.py` picks the one heard."""
