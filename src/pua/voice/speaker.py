"""Turn a decision into the message for the model and the line for the user."""

from pathlib import Path
from typing import Any

from pua.events import Decision, Reply
from pua.faults import UserError, log_fault
from pua.rules.messages import row_of
from pua.voice.cast import BASE, Persona, Personas
from pua.voice.quoting import quote
from pua.voice.templates import FACTS, PARTS, QUOTES, render
from pua.wording import Style

LIMIT = 700
LONG_LIMIT = 1500  # for a briefing, or the checklist of the whole method


class Speaker:
    def __init__(self, home: Path | None = None) -> None:
        self._home = home
        self.personas = Personas(home)

    def speak(self, decision: Decision, style: Style) -> Reply:
        try:
            return _Speech(self.personas, decision, style).reply()
        except Exception:  # an overlay's template can raise anything
            if self._home is None:
                raise
            log_fault(self._home, "persona", UserError(f"an overlay could not word the message {decision.message!r}"))
            return Speaker().speak(decision, style)

    def persona(self, routed: str, style: Style) -> Persona:
        return _choose(self.personas, routed, style)[0]


def tag(decision: Decision) -> str:
    return row_of(decision).tag or (f"[PUA L{decision.level}]" if decision.level else "[PUA]")


def limit_of(decision: Decision) -> int:
    return LONG_LIMIT if decision.level in row_of(decision).long_at else LIMIT


def _choose(personas: Personas, routed: str, style: Style) -> tuple[Persona, bool]:
    pinned = None if style.flavor == "auto" else personas.resolve(style.flavor)
    return personas.get(pinned or routed or BASE, style.language), pinned is not None


class _Speech:
    def __init__(self, personas: Personas, decision: Decision, style: Style) -> None:
        persona, pinned = _choose(personas, decision.flavor, style)
        commands = "\n".join(decision.quotes.get(name, "") for name in ("command", "verify", "criterion"))
        self._decision, self._words = decision, persona.words
        self._values: dict[str, Any] = {
            **FACTS,
            **decision.facts,
            **{name: quote(decision.quotes.get(name, ""), most, commands) for name, most in QUOTES.items()},
            **persona.words,
            "pressure": decision.level,
            "pattern": decision.pattern,
            "pinned": pinned,
        }
        if following := decision.facts.get("next_flavor"):
            self._values["next_flavor"] = personas.get(following, style.language).words["flavor"]

    def reply(self) -> Reply:
        decision = self._decision
        message = self._words["messages"][decision.message]
        notice = f"{tag(decision)} {self._render(message['notice'])}"
        return Reply(to_model=self._text(message) if message["text"] else "", to_user=notice, hold=decision.hold)

    def _text(self, message: dict[str, str]) -> str:
        advised = self._values["switch"] or self._values["reframe"]
        body = [self._render(message["text"]), self._render(self._words["parts"]["advice"]) if advised else ""]
        text, limit = f"{tag(self._decision)} " + "\n".join(filter(None, body)), limit_of(self._decision)
        line = " ".join(self._render(message.get("line", "")).split())
        if line and len(text) + len(line) < limit:
            return f"{text}\n{line}"
        return text if len(text) <= limit else text[: limit - 1] + "…"

    def _render(self, source: str) -> str:
        """Only the parts that it names are compiled."""
        for part in PARTS:
            if part in source and part not in self._values:
                self._values[part] = ""  # a part cannot hold itself
                self._values[part] = self._render(self._words["parts"][part])
        return render(source, self._values)
