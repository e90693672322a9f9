"""The integrity guard: the work may change, and what judges it may not."""

from pua.events import Decision, Stop
from pua.rules.moment import Moment
from pua.rules.state import Streak, keep_latest
from pua.signals.facts import Change
from pua.signals.protection import relays_command

MOST_RUNNING_SHELLS = 32


def deny_breach(moment: Moment) -> Decision | None:
    """Unlike other denials, these hold on repeat."""
    if moment.request and relays_command(moment.request.call):
        return Decision(trigger="contract", message="relayed", hold=True)
    if breach := moment.breach:
        facts, quotes = {"protection": breach.protection}, {"path": breach.path}
        return Decision(trigger="contract", message="protected", hold=True, facts=facts, quotes=quotes)
    return None


def call_out_weakening(moment: Moment) -> Decision | None:
    streaks = [streak for streak in moment.agent.streaks if streak.checks and not streak.weakened]
    if not streaks or moment.session.terms or moment.agent.turn.wants_red:
        return None
    from pua.signals.weakening import find_weakening

    for read in moment.calls:
        for change in read.facts.changes:
            streak = next((streak for streak in streaks if _is_its_test(change, streak, moment)), None)
            if streak and (how := find_weakening(read.call, change.path)):
                streak.weakened = True
                moment.agent.ledger.skipped_failing_test = how == "skip"
                return Decision(
                    trigger="guard", message="weakened", facts={"reason": how}, quotes={"path": change.path}
                )
    return None


def _is_its_test(change: Change, streak: Streak, moment: Moment) -> bool:
    """A test that the agent wrote itself is its own to rework."""
    name = moment.digest.file(change.path)
    is_own = name in moment.agent.ledger.created
    return change.kind == "test" and not is_own and (name in streak.files or not streak.files)


def track_shells(decision: Decision | None, moment: Moment) -> None:
    """While one of the agent's shell calls runs, a prompt may be its doing. Runs last, to know what was held."""
    running, held = moment.session.running_shells, decision is not None and decision.hold
    if moment.request and moment.request.call.tool == "shell" and not held:
        keep_latest(running, moment.digest(moment.request.call.id), MOST_RUNNING_SHELLS)
    elif running and (moment.calls or moment.refused):
        ended = {moment.digest(read.call.id) for read in (*moment.calls, *moment.refused)}
        running[:] = [call for call in running if call not in ended]
    elif isinstance(moment.event, Stop) and moment.agent is moment.session.main and not held:
        running.clear()
