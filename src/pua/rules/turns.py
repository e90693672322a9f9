"""Bookkeeping that the other rules lean on: steps, user turns, and what the user said about the session."""

from pua.events import Step, Stop
from pua.rules.moment import Moment
from pua.rules.state import Turn


def follow_turn(moment: Moment) -> None:
    """Runs after the rules, so that they judge a prompt by the turn that it answers."""
    agent, session, event = moment.agent, moment.session, moment.event
    if prompt := moment.prompt:
        agent.turn = Turn(expects_failure=prompt.asks_for_failure)
        if prompt.new_task or prompt.task != "vague":
            agent.task = prompt.task
        session.language = prompt.language or session.language
        session.checks_waived = prompt.waives_checks or (session.checks_waived and not prompt.asks_for_checks)
        for streak in agent.streaks:
            streak.acted = True  # the user may have changed something meanwhile
    for read in moment.calls:
        agent.turn.calls += 1
        if read.facts.activity in ("check", "act") and read.facts.outcome != "unknown":
            agent.turn.failed = read.facts.outcome == "failed"
    if reply := moment.reply:
        agent.turn.stopped_early = bool(reply.excuses) and not reply.claims_done
    if isinstance(event, Stop) or (isinstance(event, Step) and not event.partial):
        agent.step += 1
