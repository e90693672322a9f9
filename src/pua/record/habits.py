"""Habits that show in the calls: nudging numbers, reworking one spot, and a fix that breaks something else."""

from pua.record.coverage import identify, overlaps
from pua.record.moment import Moment
from pua.record.state import Habits
from pua.signals.edits import changes_only_numbers
from pua.signals.reading import ReadCall

SAME_SPOT_EDITS = 3
SAME_SPOT_EDITS_UNCHECKED = 5  # with no failure to show that they miss, a few more are ordinary polishing
MOST_PASSES = 8
MOST_SPOT_LINES = 40


def follow_habits(moment: Moment) -> None:
    if moment.prompt:
        moment.agent.habits = Habits()
    habits = moment.agent.habits
    for read in moment.calls:
        if read.facts.changes:
            _follow_edit(read, moment)
        if read.facts.activity in ("check", "act"):
            habits.of_last_attempt, habits.of_last_edit = habits.of_last_edit if read.facts.checks else "", ""
            _follow_checks(read, moment)


def _follow_edit(read: ReadCall, moment: Moment) -> None:
    habits, change = moment.agent.habits, read.facts.changes[0]
    if change.kind in ("prose", "scratch") or change.effect != "logic":
        return
    habits.fixed = False
    sides = (
        (change.removed, change.added) if change.action == "edit" and len(change.added) < MOST_SPOT_LINES else ((), ())
    )
    removed, added = ({moment.digest(change.path + line) for line in lines} for lines in sides)
    habits.spot_edits = habits.spot_edits + 1 if removed and removed <= habits.spot else 1
    habits.spot = added
    reworked = "same_spot" if habits.spot_edits >= SAME_SPOT_EDITS else ""
    habits.of_last_edit = "tweaks_parameters" if changes_only_numbers(change) else reworked
    if habits.spot_edits == SAME_SPOT_EDITS_UNCHECKED and not moment.agent.has_streak:
        moment.reworked_spot = habits.spot_edits


def _follow_checks(read: ReadCall, moment: Moment) -> None:
    habits = moment.agent.habits
    for check in read.facts.checks:
        if check.outcome == "ok":
            habits.spot, habits.spot_edits = set(), 0
        if check.kind != "test":
            continue
        identity = identify(check, moment)
        if check.outcome == "ok":
            habits.fixed |= identity == habits.broken
            habits.passed = [*(known for known in habits.passed if known != identity), identity][-MOST_PASSES:]
        elif check.outcome == "failed":
            is_other = habits.broken is not None and not overlaps(identity, habits.broken, moment)
            if habits.fixed and is_other and identity in habits.passed and read.facts.failure:
                moment.broke_another = moment.broke_another or read
            habits.passed = [known for known in habits.passed if known != identity]
            habits.broken, habits.fixed = identity, False
