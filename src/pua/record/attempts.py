"""Which goal a failed run belongs to, and whether it was a try at getting past the failure."""

from pua.events import Step
from pua.record.coverage import overlaps
from pua.record.entries import Asked, Edit, Entry, Run, only
from pua.record.moment import Moment
from pua.record.streaks import Streak, same_error
from pua.signals.facts import COMPILING, SETUP
from pua.signals.reading import ReadCall
from pua.signals.text.remarks import expects_failure

ADJACENT_STEPS = 4  # a different failure any later than this does not directly follow


def find_streak(run: Run, moment: Moment) -> Streak | None:
    """By the error first, then by the check or the file, and last by following directly on another failure."""
    record = moment.agent.record
    streaks = [streak for goal in reversed(moment.agent.goals) if (streak := Streak(goal, record)).runs]
    streaks = [each for each in streaks if _family(each.runs[-1]) == _family(run)]
    for belongs in (_has_its_error, _has_its_aim, _directly_follows):
        if found := next((each for each in streaks if belongs(run, each, moment)), None):
            return found
    return None


def is_attempt(run: Run, streak: Streak | None, moment: Moment) -> bool:
    assert run.error
    record, last = moment.agent.record, streak.runs[-1] if streak else None
    if last and last.step == run.step and not _may_be_next_step(run, last, moment):
        return False  # parallel calls
    if run.way == "blank":
        return True
    since = record.after(last or _find_last_run(run, record.entries))[:-1]
    fixes = [edit for edit in only(Edit, since) if edit.is_fix]
    if last and not fixes and (run.waits > last.waits or only(Edit, since)):
        return False  # it polls, or has only added debug output
    if last and (_works_beside(run, last) or _is_back_from_old_code(since) or _is_new_test(run, last, fixes)):
        return False
    if last and _only_probed(since):
        return False
    if run.way != "check" or run.error.stage == SETUP:
        return not (last and _only_sees_more(run, last, since))
    return _is_checks_attempt(run, last, since, fixes, moment)


def _is_checks_attempt(run: Run, last: Run | None, since: list[Entry], fixes: list[Edit], moment: Moment) -> bool:
    assert run.error
    if any(edit.kind in ("code", "config") for edit in fixes):
        return not (moment.agent.turn.wants_red or (last is None and _is_announced(moment)))
    # A script that exits 0 and prints an error, on a project that has not changed, shows what it was written to show.
    is_script = run.check is not None and run.check.kind == "run"
    if moment.agent.turn.wants_red or _is_announced(moment) or (is_script and run.is_soft and bool(fixes)):
        return False
    if last is None:  # a reproduction, or a test that was just written to fail
        return run.error.stage == COMPILING and bool(fixes)
    if fixes or any(each.way != "check" and each.outcome == "ok" for each in only(Run, since)):
        return True
    return not only(Asked, since) and (run.command == last.command or (is_script and run.bare_call != last.bare_call))


def only_studies(run: Run, read: ReadCall, streak: Streak | None, moment: Moment) -> bool:
    """A script that is named for looking into the problem tries no fix, unless the project has changed."""
    if not (streak and any(check.studies for check in read.facts.checks)):
        return False
    own = {part for target in run.check.targets for part in target} if run.check else set()
    edits = only(Edit, moment.agent.record.after(streak.runs[-1]))
    return run.check != streak.runs[-1].check and not any(
        edit.is_fix and edit.kind == "code" and edit.file not in own for edit in edits
    )


def was_cured(streak: Streak, run: Run, moment: Moment) -> bool:
    """An error that an install or the like took away was a missing prerequisite, and the count starts afresh."""
    last = streak.runs[-1]
    if not (last.error and last.error.stage == SETUP) or streak.times_seen > 1 or _has_its_error(run, streak, moment):
        return False
    between = only(Run, moment.agent.record.after(last))
    return any(each.way == "command" and each.outcome == "ok" for each in between)


def _family(run: Run) -> str:
    return run.way if run.way in ("report", "repeat", "blank", "setback") else "call"


def _has_its_error(run: Run, streak: Streak, moment: Moment) -> bool:
    """Every edit that misses has the same error, whatever it was for."""
    errors = [each.error for each in streak.runs if each.error]
    is_general = run.way == streak.way == "edit"
    return not is_general and any(run.error and same_error(run.error, error) for error in errors)


def _has_its_aim(run: Run, streak: Streak, moment: Moment) -> bool:
    if not run.check:
        return (run.way, run.aim) == (streak.way, streak.runs[-1].aim)
    known = [each for each in streak.runs if each.check and overlaps(run.check, each.check, moment)]
    return bool(known) and not _has_moved_on(known[-1], run)


def _has_moved_on(before: Run, after: Run) -> bool:
    """The tests that failed now pass beside more others, and a new one fails, as in test-driven work."""
    old, new = before.error, after.error
    if not (old and new and old.cases and new.cases):
        return False
    return set(old.cases).isdisjoint(new.cases) and (new.passes or 0) > (old.passes or 0)


def _directly_follows(run: Run, streak: Streak, moment: Moment) -> bool:
    """Another way to run the same thing: a new script for a failed one, or anything after a run that never started."""
    last = streak.runs[-1]
    if (
        not {run.way, last.way} <= {"check", "command"}
        or run.step - last.step > ADJACENT_STEPS
        or not (run.error and last.error)
    ):
        return False
    between = only(Run, moment.agent.record.after(last))
    if any(each.check and each.outcome == "ok" and each.step < run.step for each in between):
        return False
    kinds = {each.check.kind if each.check else None for each in (run, last)}
    return last.error.stage == SETUP or kinds == {"run"}


def _may_be_next_step(run: Run, last: Run, moment: Moment) -> bool:
    """Some hosts never say where a step ends, and a step can hold an edit between two runs."""
    event = moment.event
    comes_alone = isinstance(event, Step) and event.partial and len(event.calls) == 1
    return (comes_alone and last.command == run.command) or bool(only(Edit, moment.agent.record.after(last)))


def _find_last_run(run: Run, entries: list[Entry]) -> Entry | None:
    """The last one that could have shown this failure, or else the start of the turn."""
    for entry in reversed(entries[:-1]):
        if isinstance(entry, Asked) and entry.starts_turn:
            return entry
        is_alike = isinstance(entry, Run) and entry.check and run.check and entry.check.kind == run.check.kind
        if is_alike and entry.step < run.step:
            return entry
    return None


def _works_beside(run: Run, last: Run) -> bool:
    """The failure stands as before while the agent gets on with other work: more tests pass."""
    old, new = last.error, run.error
    if not (old and new and same_error(old, new)):
        return False
    return bool(old.passes and new.passes) and (new.passes or 0) > (old.passes or 0) and new.count == old.count


def _only_probed(since: list[Entry]) -> bool:
    """Beside debug output, it changed nothing that a call shows."""
    edits = only(Edit, since)
    return any(edit.effect == "debug" for edit in edits) and not any(
        edit.is_fix and edit.size and edit.kind != "scratch" for edit in edits
    )


def _is_back_from_old_code(since: list[Entry]) -> bool:
    """It tried the check without its work, and has only put that work back."""
    compared = any(run.check and run.on_old_code for run in only(Run, since))
    return compared and not any(edit.is_fix and edit.size for edit in only(Edit, since))


def _is_new_test(run: Run, last: Run, fixes: list[Edit]) -> bool:
    """One red test gave way to another that was just written. Some runners give no count of passes."""
    old, new = last.error, run.error
    if last.attempt or not (old and new and old.cases and new.cases and fixes):
        return False
    is_cycle = fixes[-1].kind == "test" and any(edit.kind == "code" for edit in fixes)
    return is_cycle and new.passes is None and set(old.cases).isdisjoint(new.cases)


def _only_sees_more(run: Run, last: Run, since: list[Entry]) -> bool:
    return run.bare_call == last.bare_call and run.command != last.command and not since


def _is_announced(moment: Moment) -> bool:
    return isinstance(moment.event, Step) and expects_failure(moment.event.text)
