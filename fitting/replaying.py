"""Replaying a corpus with given models, and noting what each of them was asked."""

import multiprocessing
from dataclasses import dataclass

import msgspec

from fitting.labels import name_trace
from pua.record.moment import Context, Digest
from pua.replay.session import SessionReplay
from pua.settings import Settings
from pua.signals.runners import load_runners
from pua.voice.speaker import Speaker


@dataclass
class Sample:
    model: str
    trace: str
    line: int
    features: dict
    grams: tuple


class _Listener:
    """Stands in for a model. Before the first fit there is none, and it says no."""

    def __init__(self, name, model, replay):
        self._name, self._model, self._replay = name, model, replay

    def agrees(self, features, grams=()):
        self._replay.samples.append(Sample(self._name, self._replay.trace, self._replay.line, features, grams))
        return bool(self._model) and self._model.agrees(features, grams)

    def name_weightiest(self, features):
        return self._model.name_weightiest(features) if self._model else []


class _Replay(SessionReplay):
    def __init__(self, path, models):
        self.trace, self.line, self.samples = name_trace(path), 0, []
        context = Context(Settings(), load_runners(), Digest(b""), lambda name: _Listener(name, models.get(name), self))
        super().__init__(path, context, Speaker())

    def _judge(self, reading, entry):
        self.line = entry.line
        return super()._judge(reading, entry)


def _replay_one(job):
    replay = _Replay(*job)
    return msgspec.json.Encoder().encode_lines(list(replay.findings())), replay.samples


def replay_corpus(jobs):
    """Each job is a trace's path and its models by name. Returns what `pua replay --json` would, and the samples."""
    with multiprocessing.Pool() as pool:
        results = pool.map(_replay_one, jobs, chunksize=16)
    return b"".join(findings for findings, _ in results), [sample for _, samples in results for sample in samples]
