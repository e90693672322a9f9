"""Keeping count of failed attempts, goal by goal."""

import re
from collections.abc import Iterable
from typing import Any

from pua.events import Step
from pua.record.attempts import FALSE_STARTS, find_pattern, make_attempt, same_error
from pua.record.coverage import identify, identify_failure, overlaps, settles
from pua.record.moment import Moment
from pua.record.state import Attempt, FailedCheck, Hash, Streak, keep_latest
from pua.signals.facts import INLINE, CallFacts, Failure
from pua.signals.reading import ReadCall

IDLE_STEPS = 10
BROWSING_WEIGHT = 1 / 3  # reading around is often still work on the same goal
STUDYING = r"debug|trace|probe|inspect|analy[sz]|investigat|diagnos|explor|dump|print|show|minimal"
REWRITE_STEPS = 2  # one to write it and one to run it
ADJACENT_STEPS = 4  # a different failure any later than this does not directly follow
MOST_STREAKS = 4
MOST_ATTEMPTS = 6
MOST_CHECKS = 8
MOST_FILES = 40
MOST_SCRIPTS = 16
RENAMING = r"[_-]?v?\d+|[_-](?:new|fixed|final|simple)"  # `probe_v2.py` is still `probe.py`


def describe_streak(streak: Streak) -> dict[str, Any]:
    """The facts that a message can state about it."""
    runner = streak.checks[-1].check.runner if streak.checks and streak.checks[-1].check.kind != "run" else ""
    false_start = bool(streak.attempts) and streak.attempts[-1].false_starts >= FALSE_STARTS
    return {"failures": streak.failures, "runner": runner, "reported": streak.reported, "false_start": false_start}


def drop_idle_streaks(moment: Moment) -> None:
    agent = moment.agent
    browsing = all(read.facts.activity in ("read", "search", "probe") for read in moment.calls)
    for streak in agent.streaks:
        if streak.aged_at != agent.step and not streak.reported:
            streak.aged_at = agent.step
            streak.idle += BROWSING_WEIGHT if browsing else 1
    agent.streaks = [streak for streak in agent.streaks if streak.idle <= IDLE_STEPS + 1]


def note_activity(facts: CallFacts, moment: Moment) -> None:
    """Record what a call means for the open streaks, short of failing or passing."""
    edited = _file_hashes((change.path or "?" for change in facts.changes), moment)
    fixes = _file_hashes((change.path or "?" for change in facts.changes if change.kind in ("code", "config")), moment)
    touched = edited | _file_hashes(facts.reads, moment)
    for streak in moment.agent.streaks:
        if not touched.isdisjoint(streak.files):
            streak.idle = 0
        if len(streak.edited) < MOST_FILES:
            streak.edited |= edited
            streak.fixes |= fixes
        streak.acted |= facts.activity == "act" and facts.outcome != "failed"
        streak.waited |= facts.activity == "wait"
        if facts.outcome == "ok" and facts.activity in ("check", "act"):
            streak.adjacent = False


def close_streaks(facts: CallFacts, moment: Moment) -> list[Streak]:
    """End the streaks whose check this call passed, and return them."""
    passed = [identify(check, moment) for check in facts.checks if check.outcome == "ok"]
    bare_call = moment.digest(facts.bare_call) if facts.outcome == "ok" and facts.bare_call else None

    def is_solved(streak: Streak) -> bool:
        if streak.attempts[-1].bare_call == bare_call:
            return True
        return bool(streak.checks) and any(settles(check, streak.checks[-1], moment) for check in passed)

    solved = [streak for streak in moment.agent.streaks if not streak.reported and is_solved(streak)]
    moment.agent.streaks = [streak for streak in moment.agent.streaks if streak not in solved]
    return solved


def count_failure(failed: ReadCall, moment: Moment) -> Streak | None:
    """Add a failed call to the streak of its goal. None if it is not a new attempt."""
    facts = failed.facts
    if facts.failure is None or facts.activity not in ("check", "act"):
        return None
    attempt = make_attempt(failed, facts.failure, moment)
    checks = [identify_failure(check, facts.failure, moment) for check in facts.checks if check.outcome == "failed"]
    streak = _find_streak(attempt, checks, moment)
    script = _failed_script(facts)
    # A reproduction script that cannot even start has reproduced nothing.
    if streak is None and not (script and attempt.false_starts) and _is_deliberate(moment):
        return None
    streak = streak or Streak()
    if script and _is_investigation(streak, attempt, script, moment):
        streak.fixes.clear()
        bring_forward(streak, moment)
        return None
    is_new = not streak.attempts or _is_new_attempt(streak, attempt, moment)
    if is_new and streak.attempts and _cured_by_setup(streak, attempt):
        streak.attempts.pop()
        streak.failures -= 1
    _attach(streak, checks, facts.failure, moment)
    if not is_new:
        return None
    add_attempt(streak, attempt)
    return streak


def add_attempt(streak: Streak, attempt: Attempt) -> None:
    if not streak.attempts:
        streak.started = attempt.step
    elif attempt.false_starts and streak.adjacent and not streak.fixes:
        attempt.false_starts += streak.attempts[-1].false_starts
    attempt.repeats = any(same_error(attempt, earlier) for earlier in streak.attempts)
    streak.failures += 1
    streak.attempts = [*streak.attempts, attempt][-MOST_ATTEMPTS:]
    streak.pattern = find_pattern(streak.attempts)
    streak.edited, streak.fixes = set(), set()
    streak.acted = streak.waited = streak.change_pending = False
    streak.adjacent = True


def bring_forward(streak: Streak, moment: Moment) -> None:
    others = [each for each in moment.agent.streaks if each is not streak]
    moment.agent.streaks = [*others, streak][-MOST_STREAKS:]
    streak.idle = 0
    streak.failed_at = moment.agent.step


def _find_streak(attempt: Attempt, checks: list[FailedCheck], moment: Moment) -> Streak | None:
    streaks = [streak for streak in reversed(moment.agent.streaks) if not streak.reported]
    for streak in streaks:
        if any(same_error(attempt, earlier) for earlier in streak.attempts):
            return streak
    for streak in streaks:
        if _is_known(checks, streak, moment):
            return streak
    follows = streaks and streaks[0].adjacent and attempt.step - streaks[0].failed_at <= ADJACENT_STEPS
    return streaks[0] if follows else None


def _is_known(checks: list[FailedCheck], streak: Streak, moment: Moment) -> bool:
    return any(overlaps(new.check, known.check, moment) for new in checks for known in streak.checks)


def _is_deliberate(moment: Moment) -> bool:
    from pua.signals.text.replies import expects_failure

    turn = moment.agent.turn
    announced = isinstance(moment.event, Step) and expects_failure(moment.event.text)
    return announced or turn.wants_red


def _failed_script(facts: CallFacts) -> str:
    """The name of the script or snippet that failed. Empty for a test run, a build or an action."""
    runs = [check for check in facts.checks if check.kind == "run" and check.outcome == "failed"]
    return next((target[-1] for check in reversed(runs) for target in check.targets if target), "")


def _is_investigation(streak: Streak, attempt: Attempt, script: str, moment: Moment) -> bool:
    """A newly written script that fails while the project is unchanged studies the problem and tries no fix."""
    is_snippet = (script,) == INLINE
    renamed = f"{re.sub(RENAMING, '', script)} {attempt.error}"  # a copy that fails as before is a retry
    names = [attempt.bare_call] if is_snippet else [moment.digest(script), moment.digest(renamed)]
    unseen = [keep_latest(streak.scripts, name, MOST_SCRIPTS) for name in names]
    own = _file_hashes([script], moment)
    is_new = all(unseen) and (is_snippet or own <= streak.edited)
    if not streak.attempts or not is_new or attempt.false_starts:
        return False
    # Written straight after the last one, with nothing looked at, it is the same try under a new name.
    studies = is_snippet or re.search(STUDYING, script)
    is_rewrite = not studies and streak.adjacent and attempt.step - streak.failed_at <= REWRITE_STEPS
    return streak.fixes <= own and not (is_rewrite and same_error(attempt, streak.attempts[-1]))


def _is_new_attempt(streak: Streak, attempt: Attempt, moment: Moment) -> bool:
    last = streak.attempts[-1]
    if streak.edited:
        return True
    if last.step == attempt.step:  # parallel calls, unless the host never says where a step ends
        comes_alone = isinstance(moment.event, Step) and moment.event.partial and len(moment.event.calls) == 1
        return comes_alone and last.command == attempt.command
    if streak.acted or (last.command == attempt.command and not streak.waited):
        return True
    looks_again = last.bare_call == attempt.bare_call or (attempt.shape != 0 and same_error(last, attempt))
    return not (looks_again or streak.waited)


def _cured_by_setup(streak: Streak, attempt: Attempt) -> bool:
    """An error that went away with an install or the like, and no edit, was a missing prerequisite."""
    last = streak.attempts[-1]
    return streak.acted and not streak.edited and not last.repeats and not same_error(last, attempt)


def _attach(streak: Streak, checks: list[FailedCheck], failure: Failure, moment: Moment) -> None:
    streak.checks = [*(known for known in streak.checks if known not in checks), *checks][-MOST_CHECKS:]
    if len(streak.files) < MOST_FILES:
        streak.files |= _file_hashes(sorted(failure.paths)[:10], moment) | streak.edited
    bring_forward(streak, moment)


def _file_hashes(paths: Iterable[str], moment: Moment) -> set[Hash]:
    return {moment.digest.file(path) for path in paths if path}
