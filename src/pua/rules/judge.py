"""Apply every rule to one event, and pick the one decision that is acted on."""

from pua.events import BINDING, Decision, Stop
from pua.rules.advice import advise
from pua.rules.contract import hold_to_contract, note_told, state_terms, take_inspection
from pua.rules.diagnosis import ask_for_diagnosis, note_diagnosis_request
from pua.rules.excuses import refuse_excuses
from pua.rules.frustration import answer_frustration
from pua.rules.guard import call_out_weakening, deny_breach, track_shells
from pua.rules.habits import watch_habits
from pua.rules.ladder import climb_ladder, restore_level
from pua.rules.ledger import keep_ledger
from pua.rules.lessons import await_lesson, offer_lesson
from pua.rules.lifecycle import begin_task, brief, conclude, gate_delivery
from pua.rules.loop import run_loop
from pua.rules.method import accept_report, hold_to_method, tick_method
from pua.rules.moment import Context, Digest, Moment, Rule
from pua.rules.plans import ask_for_pool, follow_plan, hold_to_plan, note_pool_request
from pua.rules.reports import count_reports
from pua.rules.reruns import deny_rerun, note_pending_change
from pua.rules.router import answer_switch, route
from pua.rules.state import Agent, Session, keep_latest
from pua.rules.stop_gate import gate_stop
from pua.rules.tally import keep_tally
from pua.rules.turns import follow_turn
from pua.signals.reading import Reading

# Every rule sees every event, in this order. Of those with something to say, the first is heard.
RULES: tuple[Rule, ...] = (
    begin_task,
    keep_ledger,
    take_inspection,
    deny_breach,
    hold_to_contract,
    run_loop,
    tick_method,
    accept_report,
    hold_to_plan,
    refuse_excuses,
    gate_stop,
    hold_to_method,
    gate_delivery,
    call_out_weakening,
    watch_habits,
    climb_ladder,
    follow_plan,
    deny_rerun,
    note_pending_change,
    count_reports,
    offer_lesson,
    answer_switch,
    ask_for_diagnosis,
    ask_for_pool,
    brief,
    answer_frustration,
    restore_level,
    state_terms,
    follow_turn,
)
SEND_BACKS_PER_TURN = 2
MOST_SUB_AGENTS = 24
MOST_SEEN_CALLS = 160


def judge(reading: Reading, session: Session, agent_name: str, context: Context) -> Decision | None:
    return apply_rules(make_moment(reading, session, agent_name, context))


def make_moment(reading: Reading, session: Session, agent_name: str, context: Context) -> Moment:
    digest = context.digest
    agent = find_agent(session, agent_name, digest)
    new_calls = [
        read
        for read in reading.calls
        if not read.facts.refused
        and (not read.call.id or keep_latest(agent.seen_calls, digest(read.call.id), MOST_SEEN_CALLS))
    ]
    return Moment(
        event=reading.event,
        calls=new_calls,
        refused=[read for read in reading.calls if read.facts.refused],
        request=reading.request,
        prompt=reading.prompt,
        reply=reading.reply,
        markers=reading.markers,
        lesson=reading.lesson,
        breach=reading.breach,
        inspection=reading.inspection,
        session=session,
        agent=agent,
        settings=context.settings,
        runners=context.runners,
        digest=digest,
    )


def apply_rules(moment: Moment) -> Decision | None:
    decisions = [decision for rule in RULES if (decision := rule(moment))]
    heard = next((decision for decision in decisions if _admit(decision, moment)), None)
    if heard:
        route(heard, moment)
        advise(heard, moment)
    await_lesson(heard, moment)
    note_pool_request(heard, moment)
    note_diagnosis_request(heard, moment)
    keep_tally(heard, moment)
    note_told(heard, moment)
    track_shells(heard, moment)
    conclude(heard, moment)
    return heard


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
    if decision.trigger in BINDING:  # these keep their own bounds
        return True
    if decision.trigger in moment.settings.disabled:
        return False
    if decision.hold and isinstance(moment.event, Stop):
        sent_back = moment.agent.turn.sent_back
        if decision.message in sent_back or len(sent_back) >= SEND_BACKS_PER_TURN:
            return False
        sent_back.append(decision.message)
    return True
