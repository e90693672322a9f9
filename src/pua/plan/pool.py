"""A pool: its plans, checked against the template and ranked."""

import re
from typing import NamedTuple

from pua.plan.blocks import NOTHING, Block, Problem, read_blocks
from pua.plan.directives import TEMPLATE
from pua.plan.slots import DIMENSIONS, SLOTS, find_dimension

PLACEHOLDERS = frozenset(f"<{line.partition('<')[2]}" for line in TEMPLATE.splitlines() if line.endswith(">"))


class Plan(NamedTuple):
    rank: int
    slot: int
    dimension: str
    score: int  # the number of steps; the lowest wins
    steps: list[str]
    verify: str


class Filtered(NamedTuple):
    slot: int
    dimension: str
    reason: str


class Pool(NamedTuple):
    ranking: list[Plan]
    filtered: list[Filtered]


def read_pool(text: str) -> Pool | None:
    """None if there is no block at all. Raises `Problem`."""
    blocks = read_blocks(text)
    if not blocks:
        return None
    if len(blocks) > len(SLOTS):
        raise Problem("too_many", blocks[len(SLOTS)].line)
    written: dict[str, Block] = {}
    for block in blocks:
        if dimension := _check(block, written):
            written[dimension] = block
    plans = [_make_plan(dimension, block) for dimension, block in written.items() if _steps(block)]
    # A slot that cannot be filled gets no score at all: with 0 it would win.
    filtered = [
        Filtered(SLOTS[dimension], dimension, "no_steps" if dimension in written else "absent")
        for dimension in DIMENSIONS
        if all(plan.dimension != dimension for plan in plans)
    ]
    ranked = sorted(plans, key=lambda plan: (plan.score, plan.slot))
    return Pool([plan._replace(rank=rank) for rank, plan in enumerate(ranked, 1)], filtered)


def _check(block: Block, written: dict[str, Block]) -> str | None:
    """Returns its dimension, which only an empty block may lack."""
    if "steps" not in block.key_lines and block.loose_step:
        raise Problem("no_steps_key", block.loose_step)
    if not block.dimension and not _steps(block):
        return None
    dimension, line = find_dimension(block.dimension), block.key_lines.get("dimension", block.line)
    if dimension is None:
        raise Problem("unknown_dimension" if block.dimension else "no_dimension", line, value=block.dimension[:40])
    if dimension in written:
        raise Problem("repeated_slot", line, dimension=dimension, first=written[dimension].line)
    if any(text in PLACEHOLDERS for text in (*_steps(block), *block.verify)):
        raise Problem("unfilled", block.line)
    if _steps(block) and re.fullmatch(NOTHING, " ".join(block.verify)):
        raise Problem("no_verify", block.key_lines.get("verify", block.line))
    return dimension


def _steps(block: Block) -> list[str]:
    return [step for lines in block.steps if not re.fullmatch(NOTHING, step := " ".join(lines).strip())]


def _make_plan(dimension: str, block: Block) -> Plan:
    steps = _steps(block)
    return Plan(0, SLOTS[dimension], dimension, len(steps), steps, " ".join(block.verify))
