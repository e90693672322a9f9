"""The catalogue of messages, and the page of the manual that is made from it: `python -m pua.voice.catalogue`."""

from pathlib import Path
from typing import Any

import msgspec
import yaml

from pua.events import Decision
from pua.rules.router import CHAINS, FIRST_FLAVORS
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
INTRODUCTION = """# Mechanisms

Every message that pua can send, with the exact text that the model sees. `make docs` generates this page from the code.
The examples use the `plain` persona and made-up facts; another [persona](personas.md) changes the method and the
last line. [The method](method.md) explains how they fit together.
"""


class Entry(msgspec.Struct, forbid_unknown_fields=True):
    when: str
    examples: list[dict[str, Any]]
    holds: str = "Nothing"


def load_catalogue() -> dict[str, Entry]:
    text = Path(__file__).with_name("catalogue.yaml").read_text(encoding="utf-8")
    return msgspec.convert(yaml.safe_load(text), dict[str, Entry])


def make_examples(message: str, entry: Entry) -> list[Decision]:
    first = {"message": message, "quotes": SAMPLE_QUOTES, **entry.examples[0]}
    return [msgspec.convert(first | example, Decision) for example in entry.examples]


def write_page() -> str:
    catalogue = load_catalogue()
    rows = [
        f"| [`{message}`](#{message}) | `{entry.examples[0]['trigger']}` | {entry.when} | {entry.holds} |"
        for message, entry in catalogue.items()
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
            *(_write_texts(message, entry) for message, entry in catalogue.items()),
        ]
    )


def _write_texts(message: str, entry: Entry) -> str:
    blocks = []
    for decision in make_examples(message, entry):
        replies = [Speaker().speak(decision, style) for style in (Style("en"), Style("zh"))]
        lead = "" if replies[0].to_model else "To you only:\n\n"
        blocks.append(lead + "```text\n" + "\n\n".join(each.to_model or each.to_user for each in replies) + "\n```")
    return f"\n### {message}\n\n" + "\n\n".join(blocks)


if __name__ == "__main__":
    print(write_page())
