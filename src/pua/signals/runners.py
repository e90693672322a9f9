"""The table of test runners, compilers and linters."""

import tomllib
from functools import cache

RunnerTable = dict[str, str]


@cache
def load_runners(user_toml: str = "") -> RunnerTable:
    tomllib.loads(user_toml)
    return {"pytest": "test", "jest": "test", "vitest": "test", "mypy": "types", "tsc": "types", "ruff": "lint"}
