"""What each kind of event does to the streaks."""

from pua.events import SessionStart
from pua.record import streaks
from pua.record.coverage import settles
from pua.record.moment import Moment, StreakChange
from pua.record.state import Attempt, Streak
from pua.signals.facts import PromptFacts
from pua.signals.reading import ReadCall

QUIET_PROMPTS = 4  # with no word of the problem for this long, the user has moved on


def follow_streaks(moment: Moment) -> None:
    if moment.prompt:
        _follow_prompt(moment.prompt, moment)
    if moment.request:
        _expect_change(moment.request, moment)
    if moment.passed and not (moment.calls and moment.is_main):
        _close_from_afar(moment)
    if moment.calls:
        streaks.drop_idle_streaks(moment)
    for read in moment.calls:
        _follow_call(read, moment)
    _follow_resume(moment)


def _follow_call(read: ReadCall, moment: Moment) -> None:
    facts, solved = read.facts, []
    if moment.agent.streaks:
        streaks.note_activity(facts, moment)
        solved = streaks.close_streaks(facts, moment)
    if facts.failure and (streak := streaks.count_failure(read, moment)):
        moment.streak_changes.append(StreakChange(streak, read))
    elif solved and not facts.failure:
        moment.streak_changes.append(StreakChange(max(solved, key=lambda streak: streak.failures), read, solved=True))


def _follow_prompt(prompt: PromptFacts, moment: Moment) -> None:
    """A loop can have no failing command: the user keeps reporting that the fix did not work."""
    agent = moment.agent
    if prompt.new_task:
        agent.streaks.clear()
    streak = next((streak for streak in agent.streaks if streak.reported), None)
    if prompt.still_broken:
        # Once per attempted fix: saying it twice about one fix is one failure.
        if streak.edited if streak else agent.ledger.changed:
            streak = streak or Streak(reported=True)
            streaks.add_attempt(streak, Attempt(step=agent.step))
            streaks.bring_forward(streak, moment)
            moment.streak_changes.append(StreakChange(streak))
    elif streak:
        streak.idle += 1
        if prompt.confirms_fix or streak.idle >= QUIET_PROMPTS:
            agent.streaks.remove(streak)
        if prompt.confirms_fix:
            moment.streak_changes.append(StreakChange(streak, solved=True))


def _expect_change(request: ReadCall, moment: Moment) -> None:
    """An edit and the rerun often share a step, whose results arrive only after both were asked for."""
    if request.facts.changes or request.facts.activity in ("act", "edit", "wait"):
        command = moment.digest(request.call.command.strip())
        for streak in moment.agent.streaks:
            streak.change_pending |= streak.attempts[-1].command != command


def _close_from_afar(moment: Moment) -> None:
    """The main agent's check passed in the background or in a sub-agent."""
    main = moment.session.main
    main.streaks = [
        streak
        for streak in main.streaks
        if not (streak.checks and any(settles(check, streak.checks[-1], moment) for check in moment.passed))
    ]


def _follow_resume(moment: Moment) -> None:
    """After a resume the level waits for the prompt, which may end the streak or bring a message of its own."""
    agent, event = moment.agent, moment.event
    reason = event.reason if isinstance(event, SessionStart) else None
    moment.level_returns = reason == "compact" or (agent.resumed and moment.prompt is not None)
    agent.resumed = reason == "resume" or (agent.resumed and not moment.level_returns)
