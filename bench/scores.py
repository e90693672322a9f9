"""The detectors on a labelled corpus, scored by the corpus's own scorer beside its own baselines."""

import json
import runpy
import sys
import zlib

from bench.replay import replay
from bench.table import markdown, verdict
from bench.timing import spawn

PARTS = ["traces", "labels.jsonl", "score.py", "baselines.py"]
SPLITS = {"Tuning": {False}, "Held out": {True}, "All": {False, True}}
NOISE = "per_100_calls"  # the one measure where less is better
NAMES = {"f1": "F1", NOISE: "messages per 100 calls"}
TARGETS = [
    ("stuck", "f1", 0.70),
    ("noise", NOISE, 1.0),
    ("failed", "f1", 0.92),
    ("verification", "f1", 0.88),
    ("claims_done", "f1", 0.94),
    ("send_back", "precision", 0.70),
    ("send_back", "recall", 0.55),
    ("frustrated", "precision", 0.80),
    ("frustrated", "recall", 0.50),
]


def is_held_out(label):
    return zlib.crc32(json.loads(label)["trace"].encode()) % 3 == 0


def score(findings, corpus, scratch):
    """The scorer's table for each split."""
    labels = (corpus / "labels.jsonl").read_bytes().splitlines(keepends=True)
    chosen, tables = scratch / "labels.jsonl", {}
    for split, kinds in SPLITS.items():
        chosen.write_bytes(b"".join(label for label in labels if is_held_out(label) in kinds))
        tables[split] = json.loads(spawn([sys.executable, corpus / "score.py", chosen, "--json"], scratch, findings))
    return tables


def score_baselines(corpus, scratch):
    program = corpus / "baselines.py"
    rules = runpy.run_path(str(program))["RULES"]
    return [
        score(spawn([sys.executable, program, rule, corpus / "traces"], scratch), corpus, scratch) for rule in rules
    ]


def best_for(figure, tables):
    """Silence has no noise, so the noise to beat is that of the baseline which finds loops best."""
    return max(tables, key=lambda table: table["stuck" if figure == "noise" else figure]["f1"])


def compare(figure, key, target, ours, baselines):
    cells = [f"`{figure}` {NAMES.get(key, key)}", f"{'≤' if key == NOISE else '≥'} {target:.2f}"]
    for split in SPLITS:
        best = best_for(figure, [baseline[split] for baseline in baselines])
        cells.append(f"{ours[split][figure][key]:.2f} ({best[figure][key]:.2f})")
    held_out = ours["Held out"][figure]
    met = held_out[key] <= target if key == NOISE else held_out[key] >= target
    return [*cells, str(held_out.get("positives", "")), verdict(met)]


def measure(scratch, corpus):
    run = replay(corpus / "traces", scratch)
    ours, baselines = score(run.findings.read_bytes(), corpus, scratch), score_baselines(corpus, scratch)
    header = ["pua (best baseline)", "Target", *SPLITS, "Held-out positives", "Met when held out"]
    table = markdown(header, [compare(*target, ours, baselines) for target in TARGETS])
    return run.speed("Replay of the corpus"), table
