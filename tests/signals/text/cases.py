"""Many short texts in little room."""


def cases(block):
    """Cases are separated by a line break or ` | `; `⏎` is a line break within one."""
    return [case.replace("⏎", "\n") for line in block.strip().splitlines() for case in line.strip().split(" | ")]


def verdicts(table):
    """(key, text, expected) for a table of `key: (texts that fire, texts that must not)`."""
    return [(key, text, block is pair[0]) for key, pair in table.items() for block in pair for text in cases(block)]
