"""The catalogue of messages, and the page of the manual that is made from it: `python -m pua.voice.catalogue`."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

from pua.events import Decision
from pua.record.routes import CHAINS, FIRST_FLAVORS
from pua.rules.messages import Message
from pua.voice.speaker import Speaker
from pua.wording import Style

SAMPLE_QUOTES = {
    "command": "pytest tests/test_cart.py -q",
    "error": "assert 7 == 9",
    "criterion": "pytest tests/test_cart.py still fails",
    "verify": "pytest tests/test_cart.py -q",
    "path": "tax.py",
    "lesson": "Each line was rounded before the sum; found by printing the lines.",
    "output": "FAILED tests/test_cart.py::test_total 1 failed, 3 passed",
    "files": "tests/test_cart.py",
    "goal": "Fix the cart total",
}
NO_WORKTREE = {"loop": {"path": ""}, "contract": {"path": ""}}
INTRODUCTION = """# Mechanisms

Every message that pua can send, with the exact text that the model sees. `make docs` generates this page from the code.
The examples use the `plain` persona and made-up facts; another [persona](personas.md) changes the method and the
last line. [The method](method.md) explains how they fit together. Where several apply to one event, the
first in this table is sent.
"""


def make_examples(message: Message) -> list[Decision]:
    plain = msgspec.to_builtins(
        message.propose(
            quotes=SAMPLE_QUOTES | NO_WORKTREE.get(message.value.rule, {}) | message.value.quotes, **message.value.facts
        )
    )
    return [msgspec.convert(plain | fields, Decision) for fields in _load_examples().get(message.key, [{}])]


@cache
def _load_examples() -> dict[str, list[dict[str, Any]]]:
    return dict(yaml.safe_load(Path(__file__).with_name("examples.yaml").read_text(encoding="utf-8")))


def write_page() -> str:
    rows = [
        f"| [`{key}`](#{key}) | `{row.trigger.key}` | {row.when} | {row.holds or 'Nothing'} |"
        for key, row in ((message.key, message.value) for message in Message)
    ]
    return "\n".join(
        [
            INTRODUCTION,
            "| Message | Trigger | Fires when | Holds |\n|---|---|---|---|",
            *rows,
            "\n## Routes\n\n| Task type | First flavor |\n|---|---|",
            *(f"| {task} | {flavor} |" for task, flavor in FIRST_FLAVORS.items()),
            "\n| Failure mode | Chain |\n|---|---|",
            *(f"| {mode} | {' → '.join(chain)} |" for mode, chain in CHAINS.items()),
            "\n## Texts",
            *map(_write_texts, Message),
        ]
    )


def _write_texts(message: Message) -> str:
    blocks = []
    for decision in make_examples(message):
        replies = [Speaker().speak(decision, style) for style in (Style("en"), Style("zh"))]
        lead = "" if replies[0].to_model else "To you only:\n\n"
        blocks.append(lead + "```text\n" + "\n\n".join(each.to_model or each.to_user for each in replies) + "\n```")
    return f"\n### {message.key}\n\n" + "\n\n".join(blocks)


if __name__ == "__main__":
    print(write_page())
