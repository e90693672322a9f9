"""Following steps, user turns, and what the user said about the session."""

from pua.events import Step, Stop
from pua.record.moment import Moment
from pua.record.state import Turn
from pua.signals.facts import PromptFacts

BOUNDARY_CALLS = 3  # after this many more calls, a refusal is behind it


def follow_turn(moment: Moment) -> None:
    agent, event = moment.agent, moment.event
    if moment.prompt:
        moment.answered_turn = agent.turn
        _start_turn(moment.prompt, moment)
    turn = agent.turn
    for read in moment.calls:
        turn.calls += 1
        turn.stopped = False
        turn.near_boundary = max(0, turn.near_boundary - 1)
        if read.facts.activity in ("check", "act") and read.facts.outcome != "unknown":
            turn.failed = read.facts.outcome == "failed" and not turn.wants_red
    if moment.passed and not moment.calls:
        turn.failed = False
    for read in moment.refused:
        if "[PUA" not in read.call.output[:200]:  # our own denial is no boundary
            turn.near_boundary = BOUNDARY_CALLS
            turn.check_refused |= bool(read.facts.checks)
    if reply := moment.reply:
        turn.stopped = True
        turn.stopped_early = bool(reply.excuses) and not (reply.claims_done or reply.names_blocker)
    if isinstance(event, Stop) or (isinstance(event, Step) and not event.partial):
        agent.step += 1


def close_stop(moment: Moment) -> None:
    """After a blocker or a question, "try again" is a go-ahead and no complaint."""
    if reply := moment.reply:
        moment.agent.turn.failed &= not (reply.names_blocker or reply.asks_question)


def _start_turn(prompt: PromptFacts, moment: Moment) -> None:
    agent, session = moment.agent, moment.session
    # What was changed before a prompt that came mid-turn has not been reported yet.
    unreported = agent.turn.changed and not (agent.turn.stopped or prompt.new_task)
    agent.turn = Turn(first_step=agent.step, wants_red=prompt.asks_for_failure, changed=unreported, task=prompt.task)
    session.language = prompt.language or session.language
    session.checks_waived = prompt.waives_checks or (session.checks_waived and not prompt.asks_for_checks)
    for streak in agent.streaks:
        streak.acted = True  # the user may have changed something meanwhile
