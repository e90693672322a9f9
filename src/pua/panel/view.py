"""A summary as one piece of HTML, with its style and charts inside it."""

from datetime import datetime
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pua.panel.words import TRIGGERS, WORDS
from pua.receipts.statistics.summary import Summary
from pua.receipts.wording.evidence import describe_evidence
from pua.wording import Language, Text

FOLDER = Path(__file__).parent
PERIODS = (1, 7, 14, 30, 90, 0)


def render_view(summary: Summary, language: Language) -> str:
    return render_template("view.html", language, summary=summary, periods=PERIODS)


def render_template(name: str, language: Language, **values: object) -> str:
    return _environment(language).get_template(name).render(values)


@cache
def read_asset(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


@cache
def _environment(language: Language) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    words = _translate(WORDS, language) | {"triggers": _translate(TRIGGERS, language)}
    environment.globals.update(words=words, language=language, asset=read_asset, describe_evidence=describe_evidence)
    environment.filters.update(percent=_percent, along=_along, points=_points, clock=_clock)
    return environment


def _translate(texts: dict[str, Text], language: Language) -> dict[str, object]:
    return {key: text.unfilled(language) for key, text in texts.items()}


def _percent(share: float) -> str:
    return f"{share:.0%}"


def _along(share: float) -> str:
    """A position or length in a chart."""
    return f"{share:.2%}"


def _points(difference: float) -> str:
    return f"{round(difference * 100):+}".replace("-", "−")


def _clock(time: float, today: str) -> str:
    return f"{datetime.fromtimestamp(time):%Y-%m-%d %H:%M}".removeprefix(f"{today} ")
