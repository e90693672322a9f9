"""Which flavor's method is asked for: first by the kind of task, then by the way in which the agent is failing.

The route is the same whatever the user pinned. A pinned flavor takes over in the voice.
"""

from typing import Literal

from pua.events import Decision
from pua.rules.method import DUG, READ_SOURCE, SEARCHED
from pua.rules.moment import Moment
from pua.rules.state import Agent, Route
from pua.signals.facts import TaskType

FailureMode = Literal["spinning", "giving_up", "poor_quality", "guessing", "passive", "empty_claim", "fixed_mindset"]

FIRST_FLAVORS: dict[TaskType, str] = {
    "debug": "huawei",
    "build": "musk",
    "review": "jobs",
    "research": "baidu",
    "architecture": "amazon",
    "performance": "bytedance",
    "operations": "alibaba",
    "vague": "alibaba",
}
CHAINS: dict[FailureMode, tuple[str, ...]] = {
    "spinning": ("musk", "pinduoduo", "huawei"),
    "giving_up": ("netflix", "huawei", "musk"),
    "poor_quality": ("jobs", "xiaomi", "netflix"),
    "guessing": ("baidu", "amazon", "bytedance"),
    "passive": ("jd", "meituan", "alibaba"),
    "empty_claim": ("bytedance", "jd", "alibaba"),
    "fixed_mindset": ("microsoft", "meituan", "jobs", "musk"),
}
# The messages that show each mode. The ladder's own are read from its streak.
SIGNS: dict[FailureMode, str] = {
    "giving_up": "cannot_solve beyond_ability do_it_manually tried_everything blames_environment out_of_scope"
    " too_complex contradictory_instructions",
    "poor_quality": "good_enough plays_down broke_another frustration reported",
    "guessing": "guessed_cause",
    "passive": "awaits_instructions needs_context early_question",
    "empty_claim": "unverified untested skipped contradicted left_unchecked",
    "fixed_mindset": "same_spot",
}


def current_flavor(agent: Agent) -> str:
    return agent.route.flavor or FIRST_FLAVORS[agent.task]


def answer_switch(moment: Moment) -> Decision | None:
    """The three questions gate a suggested switch, and the record has a say in the first."""
    agent, agreed = moment.agent, moment.markers.switch
    if agreed is None or not agent.route.suggested:
        return None
    unfinished = bool(agent.streaks) and DUG not in agent.method.steps
    suggested, agent.route.suggested = agent.route.suggested, ""
    if not agreed or unfinished:
        agent.route.suggested = suggested if agreed else ""
        return Decision(trigger="switch", message="not_switched", facts={"unfinished": agreed})
    _switch(agent, suggested)
    return Decision(trigger="switch", message="switched")


def route(decision: Decision, moment: Moment) -> None:
    """L2 suggests the next untried flavor of the failure mode's chain, and L4 forces it."""
    agent = moment.agent
    if mode := _find_failure_mode(decision, agent):
        decision.facts["failure_mode"] = mode
        # One slip is not yet a way of failing, unless the whole method is on.
        is_settled = decision.trigger == "failures" or mode in agent.route.modes or moment.mode == "on"
        agent.route.modes.add(mode)
        following = _next_untried(mode, agent)
        if following and decision.level == 4:
            _switch(agent, following)
            decision.facts["switch"] = "forced"
        elif following and decision.level == 2 and is_settled:
            agent.route.suggested = following
            decision.facts |= {"switch": "suggested", "next_flavor": following}
    decision.flavor = current_flavor(agent)


def _find_failure_mode(decision: Decision, agent: Agent) -> FailureMode | None:
    if decision.message != "ladder":
        return next((mode for mode, messages in SIGNS.items() if decision.message in messages.split()), None)
    if decision.pattern is None:
        return None
    if decision.pattern == "SPINNING":
        return "spinning"
    return "fixed_mindset" if agent.method.checks & {SEARCHED, READ_SOURCE} else "guessing"


def _next_untried(mode: FailureMode, agent: Agent) -> str:
    tried = {current_flavor(agent), *agent.route.tried}
    return next((flavor for flavor in CHAINS[mode] if flavor not in tried), "")


def _switch(agent: Agent, flavor: str) -> None:
    agent.route = Route(flavor=flavor, tried=[*agent.route.tried, current_flavor(agent)], modes=agent.route.modes)
