"""Following steps, user turns, and what the user said about the session."""

from pua.events import Step, Stop
from pua.record.moment import Moment
from pua.record.state import Turn
from pua.signals.facts import PromptFacts, TodoUpdate

MOST_TODOS = 100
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
        if read.facts.todos:
            _count_todos(read.facts.todos, turn, moment)
        turn.near_boundary = max(0, turn.near_boundary - 1)
        if read.facts.activity in ("check", "act") and read.facts.outcome != "unknown":
            turn.failed = read.facts.outcome == "failed" and not turn.wants_red
    # An edit and the rerun often share a step, whose results arrive only after both were asked for.
    if request := moment.request:
        agent.change_pending |= bool(request.facts.changes) or request.facts.activity in ("edit", "wait")
        agent.change_pending |= request.facts.activity == "act" and moment.digest(request.call.command.strip()) not in (
            run.command for streak in agent.streaks for run in streak.runs
        )
    elif moment.calls:
        agent.change_pending = False
    if moment.passed and not moment.calls:
        turn.failed = False
    for read in moment.refused:
        if not read.is_denied_by_pua:  # our own denial is no boundary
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
    goes_on = agent.turn if prompt.task == "vague" and not prompt.new_task else Turn()  # as after "yes, do that"
    agent.turn = Turn(
        first_step=agent.step,
        task=prompt.task,
        wants_red=prompt.asks_for_failure,
        allows_test_change=prompt.allows_test_change or goes_on.allows_test_change,
        limits_work=prompt.limits_work,
        follows_complaint=prompt.frustrated,
        values=set(map(moment.digest, prompt.values)),
    )
    session.language = prompt.language or session.language
    session.checks_waived = prompt.waives_checks or (session.checks_waived and not prompt.asks_for_checks)


def _count_todos(update: TodoUpdate, turn: Turn, moment: Moment) -> None:
    """An item that is closed without having been added in this turn takes one off too many, which accuses nobody."""
    if update.waiting is not None:
        turn.todos = update.waiting
        return
    is_first = bool(update.closed) and moment.digest(update.closed) not in turn.closed_todos
    if is_first and len(turn.closed_todos) < MOST_TODOS:
        turn.closed_todos.add(moment.digest(update.closed))
    turn.todos = max(0, (turn.todos or 0) + update.added - is_first)
