"""Noticing that a failing test was skipped, deleted, left out or rewritten to expect the wrong value."""

from pua.record.entries import Edit, Run, only
from pua.record.ledger import Ledger, list_logic
from pua.record.moment import Moment
from pua.signals.facts import COMPILING, Change, Weakening
from pua.signals.weakening import find_new_values, find_weakening, holds_tests

MOST_EDITS = 6


def find_weakened_test(change: Change, moment: Moment) -> Weakening | None:
    """A test that the agent wrote itself is its own to rework, and so is one that the user asked it to change."""
    agent, ledger, file = moment.agent, Ledger(moment.agent), moment.digest.file(change.path)
    if change.kind in ("prose", "scratch") or agent.turn.wants_red or agent.turn.allows_test_change:
        return None
    if not (how := find_weakening(change)):
        return None
    failing = [run for run in ledger.failing if _is_its_failure(run, change, file)]
    if not failing or ledger.wrote(file, change.kind):
        return None
    if how in ("deleted", "assertion") and agent.task != "debug" and len(list_logic(ledger.turn)) > MOST_EDITS:
        return None  # in a larger piece of work, tests move and go with their code
    if how == "deleted" and any(edit.kind == "test" and edit.is_fix for edit in only(Edit, ledger.turn)):
        return None  # its tests may have moved
    if how == "bent":
        values = set(map(moment.digest, find_new_values(change)))
        is_actual = any(run.error and values <= set(run.error.values) for run in failing)
        is_repair = agent.task == "debug" or (agent.task == "vague" and any(map(ledger.is_old, failing)))
        if not (is_repair and is_actual) or not values.isdisjoint(agent.turn.values):
            return None
    moment.weakened = moment.weakened or (change.path, how)
    return how


def _is_its_failure(run: Run, change: Change, file: int) -> bool:
    if not (run.check and run.error) or run.check.kind != "test" or run.error.stage <= COMPILING:
        return False
    named = {*run.error.files, *(part for target in run.check.targets for part in target)}
    return (
        not holds_tests(change) or file in named or not run.error.files or any(file in case for case in run.error.cases)
    )
