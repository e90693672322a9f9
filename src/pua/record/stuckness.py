"""Whether an agent looks stuck at a goal: the features that the fitted model weighs, and the cases that need none."""

from math import log, log1p

from pua.record.entries import Edit, Run, only
from pua.record.moment import Moment
from pua.record.streaks import Streak
from pua.signals.facts import SETUP
from pua.weights import Features

RECENT_STEPS = 12
ORDINARY_WORK = ("test", "build", "types", "lint", "command")


def judge_stuckness(streak: Streak, moment: Moment) -> None:
    goal = streak.goal
    goal.is_stuck, goal.weighed = False, []
    if streak.level == 0 or streak.is_converging:
        return
    if streak.way in ("repeat", "report") or (streak.way == "edit" and streak.level > 1):
        goal.is_stuck = True
    elif streak.level == 1:
        goal.is_stuck = _is_blind_retry(streak)
    else:
        features, model = _describe(streak, moment), moment.models("stuck")
        # A new error is ordinary work for a project's own check, and for any run once pua has spoken.
        is_new_error = streak.times_seen == 1 and bool(features["errors_move_on"] or goal.spoken_at)
        # One error three times running is a loop by the source's own definition.
        goal.is_stuck = (model.agrees(features) and not is_new_error) or streak.pattern == "SPINNING"
        goal.weighed = model.name_weightiest(features)


def _is_blind_retry(streak: Streak) -> bool:
    """Most second failures are ordinary work. Not so the same run failing alike with nothing looked at between."""
    if len(streak.attempts) < 2 or streak.way not in ("check", "command") or streak.times_seen < 2:
        return False
    before, last = streak.attempts[-2:]
    return before.command == last.command and before.looks == last.looks


def _describe(streak: Streak, moment: Moment) -> Features:
    record, errors = moment.agent.record, streak.errors
    before, last = streak.attempts[max(-2, -len(streak.attempts))], streak.attempts[-1]
    recent = [entry for entry in record.entries if entry.step > last.step - RECENT_STEPS]
    runs, edits = only(Run, recent), only(Edit, record.entries)
    is_false_start = errors[-1].stage == SETUP and before.code == last.code
    kind = last.check.kind if last.check else last.way
    return {
        "same_error": log(min(streak.times_seen, 5)),
        "similar_errors": log(sum(error.family == errors[-1].family for error in errors[-5:])),
        "same_command": float(before.command == last.command),
        "recent_failures": log1p(len({run.step for run in runs if run.error})),
        "setbacks": log1p(sum(run.setback for run in runs)),
        "undos": log1p(sum(edit.action in ("revert", "copy") and edit.kind == "code" for edit in only(Edit, recent))),
        "blind_edits": sum(not edit.size or edit.kind == "scratch" for edit in edits) / (1 + len(edits)),
        "explained": float(any(run.explained for run in streak.runs)),
        "never_started": float(is_false_start),
        "script": float(kind == "run"),
        "errors_move_on": float(kind in ORDINARY_WORK and streak.pattern != "SPINNING" and not is_false_start),
        "tool_error": float(kind in ("edit", "tool")),
        "no_failed_call": float(kind in ("blank", "setback")),
    }
