"""The detectors on a labelled corpus, by the corpus's own scorer. Each person is judged by weights fitted on others."""

import json
import sys

from bench.replay import replay
from bench.table import markdown, verdict
from bench.timing import spawn

PARTS = ["traces", "labels.jsonl", "score.py"]
KINDS = ("people", "benchmarks")
NOISE = "per_100_calls"  # the one measure where less is better
NAMES = {"f1": "F1", "share": "share of messages", NOISE: "ladder messages per 100 calls"}
# Each with its target for people and for benchmarks, where it has one.
TARGETS = [
    ("warranted", "share", 0.85, 0.75),
    ("send_back", "precision", 0.85, None),
    ("send_back", "recall", 0.70, None),
    ("stuck", "f1", 0.65, 0.75),
    ("noise", NOISE, 0.05, 0.40),
    ("claims_done", "f1", 0.90, None),
    ("frustrated", "precision", 0.85, None),
    ("frustrated", "recall", 0.35, None),
    ("failed", "f1", 0.95, 0.95),
    ("verification", "f1", 0.95, 0.95),
]


def score(findings, corpus, scratch):
    scorer = [sys.executable, corpus / "score.py", "--json", "--only"]
    return [json.loads(spawn([*scorer, kind], scratch, findings)) for kind in KINDS]


def compare(figure, key, target, table):
    if target is None:
        return ["", "", ""]
    row, sign = table[figure], "≤" if key == NOISE else "≥"
    count = row.get("positives", row.get("messages"))
    met = row[key] <= target if key == NOISE else row[key] >= target
    return [f"{row[key]:.2f}" + (f" ({count:,})" if count else ""), f"{sign} {target:.2f}", verdict(met)]


def measure(scratch, corpus):
    from fitting.folds import fit_corpus, list_traces, replay_by_fold

    speed = replay(corpus / "traces", scratch).speed("Replay of the corpus")
    findings, _ = replay_by_fold(list_traces(corpus), fit_corpus(corpus)[1])
    people, benchmarks = score(findings, corpus, scratch)
    rows = [
        [
            f"`{figure}` {NAMES.get(key, key)}",
            *compare(figure, key, for_people, people),
            *compare(figure, key, for_benchmarks, benchmarks),
        ]
        for figure, key, for_people, for_benchmarks in TARGETS
    ]
    return speed, markdown(["Validated by person", "People", "Target", "Met", "Benchmarks", "Target", "Met"], rows)
