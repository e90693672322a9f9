"""Turn a decision into the message for the model and the line for the user."""

from functools import cached_property, lru_cache
from importlib.resources import files
from typing import Any

import yaml
from jinja2 import StrictUndefined, Template
from jinja2.sandbox import SandboxedEnvironment

from pua.events import Decision, Language, Reply
from pua.voice.quoting import find_secrets, quote

QUOTE_LIMITS = {"command": 80, "error": 130}


class Speaker:
    def speak(self, decision: Decision, language: Language) -> Reply:
        secrets = find_secrets(decision.quotes.get("command", ""))
        quotes = {name: quote(decision.quotes.get(name, ""), most, secrets) for name, most in QUOTE_LIMITS.items()}
        text = self._render("text", decision, language, quotes)
        return Reply(to_model=f"{tag(decision)} {text}", to_user=self.notice(decision, language), hold=decision.hold)

    def notice(self, decision: Decision, language: Language) -> str:
        return f"{tag(decision)} {self._render('notice', decision, language, {})}"

    @cached_property
    def _persona(self) -> dict[str, Any]:
        text = files("pua.voice").joinpath("personas/plain.yaml").read_text(encoding="utf-8")
        return dict(yaml.load(text, yaml.CSafeLoader))

    def _render(self, part: str, decision: Decision, language: Language, quotes: dict[str, str]) -> str:
        words = self._persona[language]
        template = _compile(words["messages"][decision.message][part])
        values = {"level": decision.level, "pattern": decision.pattern, **decision.facts, **quotes}
        return template.render(values, rhetoric=words["rhetoric"]).strip()


def tag(decision: Decision) -> str:
    if decision.trigger == "breakthrough":
        return "[PUA突破 ✨]"
    return f"[PUA L{decision.level}]" if decision.level else "[PUA]"


@lru_cache(maxsize=256)
def _compile(source: str) -> Template:
    return SandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True).from_string(source)
