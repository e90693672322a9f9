"""Apply every rule to one event, and pick the one decision that is acted on."""

from pua.events import Decision, Stop
from pua.rules.excuses import refuse_excuses
from pua.rules.frustration import answer_frustration
from pua.rules.habits import watch_habits
from pua.rules.ladder import climb_ladder, restore_level
from pua.rules.ledger import keep_ledger
from pua.rules.moment import Context, Digest, Moment, Rule
from pua.rules.reports import count_reports
from pua.rules.reruns import deny_rerun, note_pending_change
from pua.rules.state import Agent, Session, keep_latest
from pua.rules.stop_gate import gate_stop
from pua.rules.turns import follow_turn
from pua.signals.reading import Reading

# When rules disagree, the earlier one wins.
RULES: tuple[Rule, ...] = (
    keep_ledger,
    refuse_excuses,
    gate_stop,
    watch_habits,
    climb_ladder,
    deny_rerun,
    note_pending_change,
    count_reports,
    answer_frustration,
    restore_level,
    follow_turn,
)
SEND_BACKS_PER_TURN = 2
MOST_SUB_AGENTS = 24
MOST_SEEN_CALLS = 160


def judge(reading: Reading, session: Session, agent_name: str, context: Context) -> Decision | None:
    digest = context.digest
    agent = find_agent(session, agent_name, digest)
    new_calls = [
        read
        for read in reading.calls
        if not read.facts.refused
        and (not read.call.id or keep_latest(agent.seen_calls, digest(read.call.id), MOST_SEEN_CALLS))
    ]
    moment = Moment(
        event=reading.event,
        calls=new_calls,
        refused=[read for read in reading.calls if read.facts.refused],
        request=reading.request,
        prompt=reading.prompt,
        reply=reading.reply,
        session=session,
        agent=agent,
        settings=context.settings,
        runners=context.runners,
        digest=digest,
    )
    decisions = [decision for rule in RULES if (decision := rule(moment))]
    return next((decision for decision in decisions if _admit(decision, moment)), None)


def find_agent(session: Session, name: str, digest: Digest) -> Agent:
    if not name:
        return session.main
    agents, key = session.sub_agents, digest(name)
    agents[key] = agents.pop(key) if key in agents else Agent()
    if len(agents) > MOST_SUB_AGENTS:
        del agents[next(iter(agents))]
    return agents[key]


def _admit(decision: Decision, moment: Moment) -> bool:
    """Every hold is bounded: a stop goes back once per reason and twice per user turn."""
    if decision.trigger in moment.settings.disabled:
        return False
    if decision.hold and isinstance(moment.event, Stop):
        sent_back = moment.agent.turn.sent_back
        if decision.message in sent_back or len(sent_back) >= SEND_BACKS_PER_TURN:
            return False
        sent_back.append(decision.message)
    return True
