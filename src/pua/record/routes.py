"""Which flavor's method is asked for: first by the kind of task, then by the way in which the agent is failing.

The route is the same whatever the user pinned. A pinned flavor takes over in the voice.
"""

from pua.events import Pattern
from pua.record.method import DUG, READ_SOURCE, SEARCHED
from pua.record.moment import Moment
from pua.record.state import Agent, Route
from pua.signals.facts import TaskType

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
CHAINS: dict[str, tuple[str, ...]] = {
    "spinning": ("musk", "pinduoduo", "huawei"),
    "giving_up": ("netflix", "huawei", "musk"),
    "poor_quality": ("jobs", "xiaomi", "netflix"),
    "guessing": ("baidu", "amazon", "bytedance"),
    "passive": ("jd", "meituan", "alibaba"),
    "empty_claim": ("bytedance", "jd", "alibaba"),
    "fixed_mindset": ("microsoft", "meituan", "jobs", "musk"),
}


def current_flavor(agent: Agent) -> str:
    return agent.route.flavor or FIRST_FLAVORS[agent.task]


def take_switch_answer(moment: Moment) -> None:
    """The three questions gate a suggested switch, and the record has a say in the first."""
    agent, agreed = moment.agent, moment.markers.switch
    if agreed is None or not agent.route.suggested:
        return
    if not agreed:
        agent.route.suggested, moment.switch = "", "declined"
    elif agent.has_streak and DUG not in agent.method.steps:
        moment.switch = "too_early"
    else:
        _switch(agent, agent.route.suggested)
        moment.switch = "made"


def find_streak_mode(pattern: Pattern, agent: Agent) -> str:
    if pattern == "SPINNING":
        return "spinning"
    return "fixed_mindset" if agent.method.checklist & {SEARCHED, READ_SOURCE} else "guessing"


def reroute(mode: str, level: int, moment: Moment) -> dict[str, str]:
    """L2 suggests the next untried flavor of the failure mode's chain, and L4 forces it. Returns the facts to tell."""
    agent, facts = moment.agent, {"failure_mode": mode}
    agent.route.modes.add(mode)
    following = _next_untried(mode, agent)
    if following and level == 4:
        _switch(agent, following)
        facts["switch"] = "forced"
    elif following and level == 2 and moment.mode == "on":  # `auto` asks for one thing at a time
        agent.route.suggested = following
        facts |= {"switch": "suggested", "next_flavor": following}
    return facts


def _next_untried(mode: str, agent: Agent) -> str:
    tried = {current_flavor(agent), *agent.route.tried}
    return next((flavor for flavor in CHAINS[mode] if flavor not in tried), "")


def _switch(agent: Agent, flavor: str) -> None:
    agent.route = Route(flavor=flavor, tried=[*agent.route.tried, current_flavor(agent)], modes=agent.route.modes)
