"""Each group of people is left out in turn, so that every trace is judged by weights that never saw its owner."""

from zlib import crc32

from fitting.labels import Labels, name_person, name_trace
from fitting.regression import RECIPES, fit
from fitting.replaying import replay_corpus

FOLDS = 8
# The other models are asked only once these have answered, so these are fitted first.
FIRST = ("claim", "frustration")


def find_fold(trace):
    return crc32(name_person(trace).encode()) % FOLDS


def list_traces(corpus):
    return sorted((corpus / "traces").glob("*/*.jsonl"))


def fit_models(samples, labels, without=None, names=tuple(RECIPES)):
    models = {}
    for name in names:
        asked = (each for each in samples if each.model == name and find_fold(each.trace) != without)
        known = [(each, answer) for each in asked if (answer := labels.find(name, each.trace, each.line)) is not None]
        models[name] = fit(name, *zip(*known, strict=True))
    return models


def replay_by_fold(traces, models):
    return replay_corpus([(path, models[find_fold(name_trace(path))]) for path in traces])


def fit_corpus(corpus):
    """The models fitted on everybody, and those of each fold."""
    labels, traces, by_fold = Labels(corpus), list_traces(corpus), [{}] * FOLDS
    for names in (FIRST, tuple(RECIPES)):
        _, samples = replay_by_fold(traces, by_fold)
        by_fold = [fit_models(samples, labels, fold, names) for fold in range(FOLDS)]
    return fit_models(samples, labels), by_fold
