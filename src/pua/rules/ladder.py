"""The ladder: 2, 3, 4 and 5 failed attempts at one goal bring L1 to L4, and the pass after them a breakthrough."""

from typing import Any

from pua.events import Decision, SessionStart, Step
from pua.rules import streaks
from pua.rules.attempts import FALSE_STARTS, is_going_round, shows_progress
from pua.rules.coverage import settles
from pua.rules.moment import Moment
from pua.rules.state import Streak
from pua.signals.reading import ReadCall

BREAKTHROUGH_FAILURES = 3
TOP_LEVEL_INTERVAL = 3


def climb_ladder(moment: Moment) -> Decision | None:
    if moment.prompt and moment.prompt.new_task:
        moment.agent.streaks.clear()
    if moment.passed and not (moment.calls and moment.agent is moment.session.main):
        _close_from_afar(moment)
    if not moment.calls:
        return None
    streaks.drop_idle_streaks(moment)
    decisions = [_judge_call(read, moment) for read in moment.calls]
    return next(filter(None, reversed(decisions)), None)


def escalate(streak: Streak, message: str, quotes: dict[str, str]) -> Decision | None:
    """Each level speaks once, and L4 again at every third failure."""
    if streak.level == 0 or (streak.spoken_at > 4 and streak.failures - streak.spoken_at < TOP_LEVEL_INTERVAL):
        return None
    streak.spoken_at = streak.failures
    return _decide(streak, message, quotes)


def celebrate(streak: Streak, quotes: dict[str, str]) -> Decision | None:
    if streak.failures < BREAKTHROUGH_FAILURES:
        return None
    return Decision(trigger="breakthrough", message="breakthrough", facts=streak_facts(streak), quotes=quotes)


def streak_facts(streak: Streak) -> dict[str, Any]:
    runner = streak.checks[-1].check.runner if streak.checks and streak.checks[-1].check.kind != "run" else ""
    false_start = bool(streak.attempts) and streak.attempts[-1].false_starts >= FALSE_STARTS
    return {"failures": streak.failures, "runner": runner, "reported": streak.reported, "false_start": false_start}


def _close_from_afar(moment: Moment) -> None:
    """The main agent's check passed in the background or in a sub-agent."""
    main = moment.session.main
    main.streaks = [
        streak
        for streak in main.streaks
        if not (streak.checks and any(settles(check, streak.checks[-1], moment) for check in moment.passed))
    ]


def _judge_call(read: ReadCall, moment: Moment) -> Decision | None:
    call, facts = read.call, read.facts
    solved = []
    if moment.agent.streaks:
        streaks.note_activity(facts, moment)
        solved = streaks.close_streaks(facts, moment)
    quotes = {"command": call.command or call.name}
    if facts.failure and (streak := streaks.count_failure(read, moment)):
        decision = _respond_to_failure(streak, quotes | {"error": facts.failure.headline})
        if decision and decision.message == "ladder":
            decision.facts["excuse"] = moment.agent.habits.of_last_attempt
            decision.facts["reminded"] = isinstance(moment.event, Step) and moment.event.reminded
        return decision
    if solved and not facts.failure:
        return celebrate(max(solved, key=lambda streak: streak.failures), quotes)
    return None


def _respond_to_failure(streak: Streak, quotes: dict[str, str]) -> Decision | None:
    if streak.failures == 2 and shows_progress(*streak.attempts):
        return None
    if streak.pattern == "MIXED" and not is_going_round(streak.attempts):
        return None
    if streak.pattern != "EXPLORING":
        return escalate(streak, "ladder", quotes)
    if streak.encouraged:
        return None
    streak.encouraged = True
    return _decide(streak, "exploring", quotes)


def restore_level(moment: Moment) -> Decision | None:
    """After a resume it waits for the prompt, which may end the streak or bring a message of its own."""
    agent, event = moment.agent, moment.event
    reason = event.reason if isinstance(event, SessionStart) else None
    is_due = reason == "compact" or (agent.resumed and moment.prompt is not None)
    agent.resumed = reason == "resume" or (agent.resumed and not is_due)
    if not is_due or not agent.worst_streak.spoken_at or "failures" in moment.settings.disabled:
        return None
    decision = _decide(agent.worst_streak, "restored", {})
    decision.trigger = "restored"
    return decision


def _decide(streak: Streak, message: str, quotes: dict[str, str]) -> Decision:
    return Decision(
        trigger="failures",
        message=message,
        level=streak.level,
        pattern=streak.pattern,
        facts=streak_facts(streak),
        quotes=quotes,
    )
