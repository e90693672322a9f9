"""The fitted models that weigh what deserves an interruption. `make fit` writes the files beside this one."""

from array import array
from collections.abc import Callable
from functools import cache
from math import exp, sqrt
from pathlib import Path
from typing import Literal

import msgspec

ModelName = Literal["claim", "frustration", "stuck", "unverified"]
Features = dict[str, float]

FOLDER = Path(__file__).parent
MOST_NAMED = 3


class Model(msgspec.Struct):
    """A logistic regression over named features and, for a text, its hashed words."""

    credit: str
    threshold: float
    bias: float
    weights: Features
    gram_scale: float = 0
    gram_weights: bytes = b""  # a signed byte for each bucket

    def estimate(self, features: Features, grams: tuple[int, ...] = ()) -> float:
        score = self.bias + sum(self.weights[name] * value for name, value in features.items())
        if grams and self.gram_weights:
            weights = array("b", self.gram_weights)
            score += self.gram_scale * sum(weights[gram] for gram in grams) / sqrt(len(grams))
        return 1 / (1 + exp(-max(-30, score)))

    def agrees(self, features: Features, grams: tuple[int, ...] = ()) -> bool:
        return self.estimate(features, grams) >= self.threshold

    def name_weightiest(self, features: Features) -> list[str]:
        """The features that spoke most in favour."""
        shares = {name: self.weights[name] * value for name, value in features.items()}
        return [name for name in sorted(shares, key=shares.__getitem__, reverse=True) if shares[name] > 0][:MOST_NAMED]


Models = Callable[[ModelName], Model]


@cache
def load_model(name: ModelName) -> Model:
    return msgspec.json.decode((FOLDER / f"{name}.json").read_bytes(), type=Model)
