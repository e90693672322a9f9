"""One logistic regression, from samples to the form that ships."""

from collections import Counter
from math import sqrt
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from fitting.labels import name_person
from pua.signals.text.grams import BUCKETS
from pua.weights import Model

CREDIT = (
    "Fitted on model-labelled traces of coding agents from public repositories under the MIT, MIT-0 and Apache-2.0 "
    "licences. docs/measurements.md credits them."
)


class Recipe(NamedTuple):
    threshold: float
    freedom: float  # scikit-learn's C
    gram_size: float = 0  # of a text's words together, against 1 for a named feature


RECIPES = {
    "claim": Recipe(0.5, 0.5, 4),
    "frustration": Recipe(0.55, 3),
    "stuck": Recipe(0.3, 0.5),
    "unverified": Recipe(0.42, 0.3),
}
FEWEST_PEOPLE = 3  # a word that fewer use is somebody's name or project


def fit(name, samples, answers):
    recipe, names = RECIPES[name], list(samples[0].features)
    people = [name_person(sample.trace) for sample in samples]
    matrix = sparse.csr_matrix([[sample.features[each] for each in names] for sample in samples])
    if recipe.gram_size:
        matrix = sparse.hstack([matrix, _list_grams(samples, people) * recipe.gram_size], format="csr")
    # So that no long session outweighs the rest.
    counts = Counter(sample.trace for sample in samples)
    shares = np.array([counts[sample.trace] ** -0.5 for sample in samples])
    fitted = LogisticRegression(C=recipe.freedom, max_iter=1000).fit(matrix, answers, shares / shares.mean())
    named, grams = np.split(fitted.coef_[0], [len(names)])
    weights = {each: round(float(weight), 3) for each, weight in zip(names, named, strict=True)}
    model = Model(CREDIT, recipe.threshold, round(float(fitted.intercept_[0]), 3), weights)
    if recipe.gram_size:
        step = float(abs(grams).max()) / 127
        model.gram_scale = round(step * recipe.gram_size, 6)
        model.gram_weights = np.round(grams / step).astype(np.int8).tobytes()
    return model


def _list_grams(samples, people):
    users = Counter(gram for gram, _ in {(g, p) for each, p in zip(samples, people, strict=True) for g in each.grams})
    cells = [
        (row, gram, 1 / sqrt(len(sample.grams)))
        for row, sample in enumerate(samples)
        for gram in sample.grams
        if users[gram] >= FEWEST_PEOPLE
    ]
    rows, columns, values = zip(*cells, strict=True)
    return sparse.csr_matrix((values, (rows, columns)), shape=(len(samples), BUCKETS))
