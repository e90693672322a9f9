"""Adding events up to whole model steps, for the receipts."""

from pua.events import CallRequest, Step, Stop
from pua.receipts.live.acts import shows_act
from pua.receipts.live.base_rates import break_pairs, count_pairs
from pua.receipts.live.experiments import add_step, close_agent_windows
from pua.receipts.live.outcomes import close_outcome_windows, fails_again, note_passes
from pua.receipts.live.state import MAIN, AgentWindows, ReceiptBatch
from pua.receipts.windows import LONGEST_WINDOW, StepCount
from pua.record.entries import Hash
from pua.record.moment import Moment
from pua.record.state import Agent
from pua.signals.reading import ReadCall

MOST_AGENTS = 200
MOST_CALLS = 200  # in one step, which only a host that never ends its steps reaches


def find_windows(batch: ReceiptBatch, key: Hash) -> AgentWindows:
    agents = batch.windows.agents
    if key not in agents and len(agents) >= MOST_AGENTS:
        close_agent_windows(batch, agents.pop(next(other for other in agents if other != MAIN)))
    return agents.setdefault(key, AgentWindows())


def take_hosts_word(batch: ReceiptBatch, windows: AgentWindows, agent: Agent, working: bool | None) -> None:
    """Opens or closes the current step as the host says. No event shows an interrupt, or a step with no call yet."""
    if working:
        windows.current = windows.current or StepCount()
    elif working is False and windows.current:
        if windows.current.signatures:
            end_step(batch, windows, agent)
        windows.current = None


def count_event(batch: ReceiptBatch, windows: AgentWindows, moment: Moment) -> None:
    event = moment.event
    if moment.passed:
        note_passes(windows, moment)
        note_passes(batch.windows.main, moment)  # a sub-agent's pass counts for the agent that sent it
    if not isinstance(event, CallRequest | Step | Stop):
        return
    step = windows.current = windows.current or StepCount()
    if isinstance(event, CallRequest):
        return
    is_whole = isinstance(event, Stop) or not event.partial
    step.text_length = max(step.text_length, len(event.text.strip()))  # each part repeats the step's text
    # A call that pua itself denied is no work, and would make any window look changed.
    refused = [read for read in moment.refused if is_whole and not read.is_denied_by_pua]
    for read in (moment.calls + refused)[: MOST_CALLS - len(step.signatures)]:
        _count_call(windows, step, read, moment)
    for experiment in windows.experiments:
        if experiment.stage == "running":
            experiment.acted = experiment.acted or any(shows_act(act, moment) for act in experiment.asks)
            experiment.failed_again |= fails_again(experiment.failures, moment)
    if is_whole:
        end_step(batch, windows, moment.agent, makes_pairs=moment.mode != "off" and not moment.speaks)


def end_step(batch: ReceiptBatch, windows: AgentWindows, agent: Agent, *, makes_pairs: bool = False) -> None:
    step, windows.current = windows.current or StepCount(), None
    windows.step += 1
    windows.recent = [*windows.recent, step][-2 * LONGEST_WINDOW :]
    add_step(batch, windows, agent, step)
    if makes_pairs:
        count_pairs(batch, windows, agent)
    else:
        break_pairs(windows)
    close_outcome_windows(batch, windows)


def _count_call(windows: AgentWindows, step: StepCount, read: ReadCall, moment: Moment) -> None:
    call, facts = read.call, read.facts
    tool = moment.digest(call.name or call.tool)
    step.signatures.append(moment.digest(facts.bare_call or call.command))
    step.tools.add(tool)
    step.verifications += facts.verification and not facts.refused
    step.failures += facts.outcome == "failed"
    windows.first_tool = windows.first_tool or tool
    if tool != windows.first_tool and not windows.varied_at:
        windows.varied_at = windows.step + 1
