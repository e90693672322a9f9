from dataclasses import dataclass


@dataclass
class Row:
    what: str
    target: str
    measured: str
    met: bool | None

    def cells(self):
        return [self.what, self.target, self.measured, verdict(self.met)]


def in_starts(what, limit, seconds, start):
    """A row whose target is a multiple of the bare interpreter's start."""
    measured = f"{seconds / start:.2f} starts ({seconds * 1000:.1f} ms; a start is {start * 1000:.1f} ms)"
    if limit is None:
        return Row(what, "none", measured, None)
    return Row(what, f"≤ {limit} starts", measured, seconds <= limit * start)


def verdict(met):
    return "" if met is None else "yes" if met else "**no**"


def markdown(header, rows):
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
