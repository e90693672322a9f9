"""Keeping count of failed attempts, goal by goal."""

from pathlib import PurePath

from pua.events import Step
from pua.rules.attempts import find_pattern, make_attempt, same_error
from pua.rules.coverage import covers, identify, overlaps
from pua.rules.moment import Moment
from pua.rules.state import Attempt, CheckId, Hash, Streak
from pua.signals.facts import CallFacts, Failure
from pua.signals.reading import ReadCall

IDLE_STEPS = 10
MOST_STREAKS = 4
MOST_ATTEMPTS = 6
MOST_CHECKS = 8
MOST_FILES = 40


def drop_idle_streaks(moment: Moment) -> None:
    agent = moment.agent
    agent.streaks = [each for each in agent.streaks if each.reported or agent.step - each.touched <= IDLE_STEPS]


def note_activity(facts: CallFacts, moment: Moment) -> None:
    """Record what a call means for the open streaks, short of failing or passing."""
    files = _file_hashes([*facts.reads, *(change.path for change in facts.changes)], moment)
    for streak in moment.agent.streaks:
        if not files.isdisjoint(streak.files):
            streak.touched = moment.agent.step
        if facts.changes or (facts.activity == "act" and facts.outcome != "failed" and not streak.reported):
            streak.changed = True
        streak.waited |= facts.activity == "wait"
        if facts.outcome == "ok" and facts.activity in ("check", "act"):
            streak.adjacent = False


def close_streaks(facts: CallFacts, moment: Moment) -> list[Streak]:
    """End the streaks whose check this call passed, and return them."""
    passed = [identify(check, moment) for check in facts.checks if check.outcome == "ok"]
    gist = moment.digest(facts.gist) if facts.outcome == "ok" and facts.gist else None

    def is_solved(streak: Streak) -> bool:
        if streak.reported:
            return False
        if streak.attempts[-1].gist == gist:
            return True
        return bool(streak.checks) and any(covers(check, streak.checks[-1], moment) for check in passed)

    solved = [streak for streak in moment.agent.streaks if is_solved(streak)]
    moment.agent.streaks = [streak for streak in moment.agent.streaks if streak not in solved]
    return solved


def count_failure(failed: ReadCall, moment: Moment) -> Streak | None:
    """Add a failed call to the streak of its goal. None if it is not a new attempt."""
    facts = failed.facts
    if facts.failure is None or facts.activity not in ("check", "act"):
        return None
    attempt = make_attempt(failed, facts.failure, moment)
    checks = [identify(check, moment) for check in facts.checks if check.outcome == "failed"]
    streak = _find_streak(attempt, checks, moment)
    if streak is None and _is_deliberate(moment):
        return None
    streak = streak or Streak()
    is_new = _is_new_attempt(streak, attempt)
    _attach(streak, checks, facts.failure, moment)
    if not is_new:
        return None
    add_attempt(streak, attempt)
    return streak


def add_attempt(streak: Streak, attempt: Attempt) -> None:
    if not streak.attempts:
        streak.started = attempt.step
    streak.failures += 1
    streak.attempts = [*streak.attempts, attempt][-MOST_ATTEMPTS:]
    streak.pattern = find_pattern(streak.attempts)
    streak.changed = streak.waited = False
    streak.adjacent = True


def bring_forward(streak: Streak, moment: Moment) -> None:
    others = [each for each in moment.agent.streaks if each is not streak]
    moment.agent.streaks = [*others, streak][-MOST_STREAKS:]
    streak.touched = moment.agent.step


def _find_streak(attempt: Attempt, checks: list[CheckId], moment: Moment) -> Streak | None:
    streaks = [streak for streak in reversed(moment.agent.streaks) if not streak.reported]
    for streak in streaks:
        if any(same_error(attempt, earlier) for earlier in streak.attempts):
            return streak
    for streak in streaks:
        if any(overlaps(check, known, moment) for check in checks for known in streak.checks):
            return streak
    return streaks[0] if streaks and streaks[0].adjacent else None


def _is_deliberate(moment: Moment) -> bool:
    from pua.signals.text.replies import expects_failure

    turn = moment.agent.turn
    announced = isinstance(moment.event, Step) and expects_failure(moment.event.text)
    return announced or (turn.expects_failure and not turn.changed)


def _is_new_attempt(streak: Streak, attempt: Attempt) -> bool:
    if not streak.attempts:
        return True
    last = streak.attempts[-1]
    looks_again = last.gist == attempt.gist and last.command != attempt.command
    return last.step != attempt.step and (streak.changed or not (looks_again or streak.waited))


def _attach(streak: Streak, checks: list[CheckId], failure: Failure, moment: Moment) -> None:
    streak.checks = [*(known for known in streak.checks if known not in checks), *checks][-MOST_CHECKS:]
    if len(streak.files) < MOST_FILES:
        streak.files |= _file_hashes(sorted(failure.paths)[:10], moment)
    bring_forward(streak, moment)


def _file_hashes(paths: list[str], moment: Moment) -> set[Hash]:
    """By name alone, because errors and tools spell the same path from different roots."""
    return {moment.digest(PurePath(path).name) for path in paths if path}
