"""Bring the record up to date with one event."""

from collections.abc import Callable

from pua.record.authorship import open_span
from pua.record.contracts import follow_terms, track_shells
from pua.record.diagnosis import follow_diagnosis
from pua.record.digest import Digest
from pua.record.entering import enter_event, enter_stop
from pua.record.goals import age_goals, follow_resume
from pua.record.habits import follow_habits
from pua.record.jobs import follow_jobs
from pua.record.lessons import expire_lesson_request, follow_errors
from pua.record.marks import grade_marks
from pua.record.meanings import weigh_prompt, weigh_reply
from pua.record.method import take_failure_report, tick_method
from pua.record.moment import Context, Moment
from pua.record.plans import follow_plan
from pua.record.routes import take_switch_answer
from pua.record.state import Agent, Session, keep_latest
from pua.record.tally import count_delivery, keep_tally
from pua.record.tasks import begin_task, end_task
from pua.record.turns import close_stop, follow_turn
from pua.signals.reading import Reading

# Each sees the record as those before it have left it.
TRACKERS: tuple[Callable[[Moment], None], ...] = (
    begin_task,
    follow_jobs,
    age_goals,
    enter_event,
    follow_terms,
    tick_method,
    take_failure_report,
    follow_habits,
    follow_resume,
    follow_plan,
    follow_errors,
    take_switch_answer,
    follow_diagnosis,
    follow_turn,
    expire_lesson_request,
    keep_tally,
    grade_marks,
)
MOST_SUB_AGENTS = 200  # at work at once
MOST_SEEN_CALLS = 160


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
        prompt=reading.prompt and weigh_prompt(reading.prompt, agent, context.models),
        reply=reading.reply and weigh_reply(reading.reply, agent, context.models),
        markers=reading.markers,
        lesson=reading.lesson,
        screening=reading.screening,
        time=reading.time,
        inspection=reading.inspection,
        session=session,
        agent=agent,
        settings=context.settings,
        runners=context.runners,
        digest=digest,
        models=context.models,
    )


def find_agent(session: Session, name: str, digest: Digest) -> Agent:
    if not name:
        return session.main
    agents, key = session.sub_agents, digest(name)
    agents[key] = agents.pop(key) if key in agents else Agent()
    if len(agents) > MOST_SUB_AGENTS:
        del agents[next(iter(agents))]
    return agents[key]


def track(moment: Moment) -> None:
    for tracker in TRACKERS:
        tracker(moment)


def track_outcome(moment: Moment, *, held: bool, sent_back_by_gate: bool) -> None:
    """The part that depends on whether the call or stop was held."""
    close_stop(moment)
    count_delivery(moment, held=held, sent_back_by_gate=sent_back_by_gate)
    track_shells(moment, held=held)
    if moment.request and not held:
        open_span(moment.request, moment)
    end_task(moment, held=held)
    enter_stop(moment, held=held)
    if moment.reply and not (held or moment.is_main):  # its parent's record has all that it changed and ran
        agents = moment.session.sub_agents
        moment.session.sub_agents = {key: agent for key, agent in agents.items() if agent is not moment.agent}
