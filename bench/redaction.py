"""Redaction on a corpus's failed calls: how much ordinary text it hides, and how many planted secrets it leaves."""

import random
import re
from collections import Counter

from bench import secret_shapes
from bench.table import markdown
from pua.events import Step
from pua.hosts.transcripts import choose_reader, read_entries
from pua.redaction import MASK, redact
from pua.signals.calls import read_call
from pua.signals.runners import load_runners

LONGEST_LINE = 400
PLANTINGS = 12  # of each kind of secret in each place
TELLING = 6  # a secret survives if this many of its characters in a row do


def read_lines(traces):
    """The distinct error lines, and the distinct commands that failed."""
    errors, commands, runners = set(), set(), load_runners()
    for path in traces.rglob("*.jsonl"):
        for entry in read_entries(choose_reader(path)[1], path, lambda *_: None):
            for call in entry.event.calls if isinstance(entry.event, Step) else ():
                if failure := read_call(call, runners).failure:
                    errors.add(failure.headline)
                    commands.add(call.command[:LONGEST_LINE])
    return sorted(errors), sorted(commands - {""})


def count_masked(what, lines):
    touched = words = lost = 0
    for line in lines:
        redacted = redact(line)
        before, after = (Counter(re.findall(r"[^\W_]+", text)) for text in (line, redacted))
        touched += redacted.count(MASK) > line.count(MASK)
        words += before.total()
        lost += (before - after).total()
    return [[f"{what} with a mask", *share(touched, len(lines))], [f"{what}: words hidden", *share(lost, words)]]


def survives(secret, line, redacted):
    size = min(TELLING, len(secret))
    pieces = (secret[start : start + size] for start in range(len(secret) - size + 1))
    return any(piece in redacted and piece not in line for piece in pieces)


def plant(lines, places, kinds):
    """Each place, kind and whether the secret survived, when put between two words of a real line."""
    dice = random.Random(0)
    for place in places:
        for kind, make in kinds.items():
            for _ in range(PLANTINGS):
                words, secret = dice.choice(lines).split(" "), make(dice)
                ordinary = " ".join([*words, place])
                words.insert(dice.randint(0, len(words)), place.replace("§", secret))
                yield place, kind, survives(secret, ordinary, redact(" ".join(words)))


def share(part, whole):
    return [f"{part / whole:.1%}", f"{part:,} of {whole:,}"]


def measure(scratch, corpus):
    errors, commands = read_lines(corpus / "traces")
    rows = [*count_masked("Error lines", errors), *count_masked("Commands", commands)]
    for what, (places, kinds) in secret_shapes.SETS.items():
        results = [survived for *_, survived in plant(errors + commands, places, kinds)]
        rows.append([f"Secrets left: {what}", *share(sum(results), len(results))])
    return markdown(["Redaction", "Share", "Count"], rows)
