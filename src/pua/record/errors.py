"""A failure as the record keeps it: keyed hashes by which it is known again."""

import re

from pua.record.coverage import identify_cases
from pua.record.entries import Error
from pua.record.moment import Moment
from pua.signals.facts import ASSERTING, Failure
from pua.signals.weakening import list_values

MOST_PATHS = 6
NAMES = r"""'[^']*'|"[^"]*"|`[^`]*`|\S*[\d/_.(]\S*"""
VALUES = r"""-?\d+(?:\.\d+)?|'[^']*'|"[^"]*"|\[[^\]]*\]|\b(?:None|True|False)\b"""


def describe_error(failure: Failure, moment: Moment) -> Error:
    digest, is_compared = moment.digest, failure.stage == ASSERTING
    compared = re.sub(VALUES, "", failure.signature[:300])
    return Error(
        signature=digest(failure.signature),
        shape=digest("\n".join([*sorted(failure.cases), compared])) if is_compared else 0,
        family=digest(re.sub(NAMES, "", failure.signature[:300])),
        stage=failure.stage,
        count=failure.count,
        passes=failure.passes,
        cases=identify_cases(failure, moment),
        files=tuple(map(digest.file, sorted(failure.paths)[:MOST_PATHS])),
        values=tuple(map(digest, sorted(list_values(failure.compared)))) if is_compared else (),
    )
