"""Which rank is in force, and which moves from it are allowed. No plan is tried twice, so every fallback ends."""

from typing import NamedTuple

from pua.plan.blocks import Problem


class History(NamedTuple):
    """What the log knows of one pool file."""

    frozen: str | None = None  # the pool's fingerprint at its first A
    failures: int = 0  # the ranks up to this one have failed


class Move(NamedTuple):
    rank: int | None = None  # asked for, or reported as failed
    failed: bool = False


def choose_rank(plans: int, fingerprint: str, history: History, move: Move) -> int:
    """The rank to carry out. One past `plans` means that none is left. Raises `Problem`."""
    if history.frozen not in (None, fingerprint):
        raise Problem("changed")
    in_force = history.failures + 1
    if move.rank is None or move.rank > plans:
        return move.rank or in_force
    if move.rank < in_force:
        raise Problem("already_failed", rank=move.rank)
    if move.rank > in_force:
        raise Problem("not_in_force" if move.failed else "skipped", rank=move.rank, in_force=in_force)
    return in_force + move.failed
