"""Message templates, in Jinja2's sandbox."""

from functools import cache, lru_cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, meta
from jinja2.sandbox import SandboxedEnvironment

from pua.rules.messages import Message

# What the judge adds to a message, and then every fact that a template may name, blank for a decision that lacks it.
ADVICE = {"open_steps": [], "open_checks": [], "reframe": "", "failure_mode": "", "switch": "", "next_flavor": ""}
FACTS: dict[str, Any] = {
    **{name: type(example)() for message in Message for name, example in message.value.facts.items()},
    **ADVICE,
    "task": "vague",
    "check": "test",
    "whole_method": False,
}
# The session's own text that a template may quote, and at most how many characters of it.
QUOTES = {
    "command": 60,
    "error": 90,
    "path": 60,
    "lesson": 400,
    "criterion": 160,
    "output": 240,
    "verify": 260,
    "files": 160,
    "goal": 200,
    "intent": 200,
    "acceptance": 200,
    "promise": 60,
}
SECTIONS = ("flavor", "level", "rhetoric", "labels")
PARTS = (
    "template",
    "steps_left",
    "checklist",
    "briefing",
    "changed_files",
    "finding",
    "advice",
)  # each may use those before it
NAMES = frozenset((*FACTS, *QUOTES, *SECTIONS, *PARTS, "pressure", "pattern", "pinned"))


def render(source: str, values: dict[str, Any]) -> str:
    lines = _compile(source).render(values).splitlines()
    return "\n".join(line.rstrip() for line in lines if line.strip())


def find_mistake(source: str, words: dict[str, Any]) -> tuple[int, str] | None:
    """The line within the template, and what is wrong there. `words` are a persona's, for a trial run."""
    try:
        _compile(source)
    except TemplateSyntaxError as error:
        return error.lineno, f"broken template ({error.message})"
    for name in sorted(meta.find_undeclared_variables(_environment().parse(source)) - NAMES):
        return source.partition(name)[0].count("\n") + 1, f"the template names `{name}`, which does not exist"
    flavor = {"icon": "", **words["flavor"]}
    try:
        render(source, dict.fromkeys(NAMES, "") | FACTS | words | {"pressure": 1, "flavor": flavor})
    except Exception as error:  # a template can raise anything
        return 1, f"the template fails ({error})"
    return None


@cache
def _environment() -> SandboxedEnvironment:
    return SandboxedEnvironment(undefined=StrictUndefined)


@lru_cache(maxsize=256)
def _compile(source: str) -> Template:
    return _environment().from_string(source)
