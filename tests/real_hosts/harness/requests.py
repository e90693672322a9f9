"""What the scripted model was sent."""

import re
from dataclasses import dataclass

MAIN = "main"
SIDE = "side"  # the host's own requests, such as titles: they consume no step
COMPACTION = "compaction"
TAG = re.compile(r"\[PUA(?: L\d|突破 ✨)?\]")
LEVEL = re.compile(r"\[PUA L(\d)")


@dataclass
class Request:
    opening: str  # the conversation's first message
    told: str  # everything since the model last spoke
    context: str  # all that the model can see: system prompt, tools and messages
    agent: str = MAIN  # or SIDE, COMPACTION, or a sub-agent's task
    arrived: float = 0.0

    @property
    def tags(self):
        return TAG.findall(self.told)

    @property
    def levels(self):
        return [int(level) for level in LEVEL.findall(self.told)]


@dataclass
class Run:
    """One turn: the requests that it made, and what the user was shown."""

    requests: list[Request]
    shown: str

    def of(self, agent=MAIN):
        return [request for request in self.requests if request.agent == agent]

    def tags(self, agent=MAIN):
        return [tag for request in self.of(agent) for tag in request.tags]

    def levels(self, agent=MAIN):
        return [level for request in self.of(agent) for level in request.levels]

    def after_compaction(self):
        agents = [request.agent for request in self.requests]
        assert COMPACTION in agents, "The host did not compact."
        return Run(self.requests[agents.index(COMPACTION) :], self.shown)
