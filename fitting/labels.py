"""A corpus's labels, with the project's own for the traces that it has not labelled whole."""

import json
from collections import defaultdict
from pathlib import Path

OWN_LABELS = Path(__file__).with_name("labels.jsonl")
SLACK = 2  # lines after a loop in which a message still belongs to it, as the corpus's scorer has it


def name_trace(path):
    return f"{path.parent.name}/{path.stem}"


def name_person(trace):
    """One person's sessions are alike, so they are never split between fitting and validation."""
    return trace.partition("+")[0]


class Labels:
    def __init__(self, corpus):
        self._answers, self._loops = defaultdict(dict), {}
        for label in _read(OWN_LABELS):
            self._add_own(label)
        for label in _read(corpus / "labels.jsonl"):  # these win
            if label["event"] == "trace":
                self._loops[label["trace"]] = label
            elif label["event"] != "call":
                self._answers[label["trace"], label["line"]] |= label

    def find(self, model, trace, line):
        """True, False, or None where there is no label or it counts neither way."""
        if model == "stuck":
            return self._is_stuck(trace, line)
        field = {"claim": "claims_done", "frustration": "frustrated", "unverified": "send_back"}[model]
        own = (trace, 0) in self._answers
        return self._answers.get((trace, line), {}).get(field, False if own else None)

    def _is_stuck(self, trace, line):
        if (label := self._loops.get(trace)) is None:
            return None
        stuck, borderline = (any(a <= line <= b + SLACK for a, b in label[key]) for key in ("stuck", "borderline"))
        return stuck or (None if borderline else False)

    def _add_own(self, label):
        """Such a row lists the lines whose answer is true or null. All others are false."""
        trace = label["trace"]
        self._loops[trace], self._answers[trace, 0] = label, {"whole": True}
        for field in ("claims_done", "send_back", "frustrated"):
            for answer, lines in ((True, label[field]), (None, label[f"{field}_null"])):
                for line in lines:
                    self._answers[trace, line][field] = answer


def _read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
