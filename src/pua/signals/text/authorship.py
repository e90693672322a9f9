"""Which part of a prompt the user wrote."""

import re

from pua.signals.text.passage import window

_MACHINE_OPENINGS = (
    # Our own messages.
    "[pua",
    "【pua",
    # Hosts: interruptions, compaction, hook feedback, plans and skills.
    "[request interrupted",
    "[system",
    "caveat: the messages below",
    "this session is being continued",
    "another language model started to solve",
    "your task is to create a detailed summary",
    "stop hook feedback",
    "operation stopped by hook",
    "base directory for this skill",
    "implement the following plan:",
    "# agents.md instructions",
    "system:",
)
_MACHINE_SHAPES = (
    r"\w{1,30}(?::\w{1,30})? hook (?:feedback|blocking error|additional context|error|success)",
    # A brief for a sub-agent, which is longer than an insult.
    r"(?:you are (?:an?|the) |你是一[个名位個]).{150}",
    # A skill or command template: front matter, or a long document of sections.
    r"---\s+(?:name|description|allowed-tools|argument-hint):",
    r"(?=.{800})#{1,2} (?>.*?\n##+ ){3}",
)
# Where a host puts the user's words inside text of its own.
_WRAPPED_WORDS = (
    r"(?s)(?:<command-args>|<user_query>|\nARGUMENTS: |## My request for \w+:)(.*?)(?:</command-args>|</user_query>|\Z)"
)
_HOST_BLOCK = r"(?ms)^[ \t]*<([a-z]+[_-][\w-]+|skill|instructions)(?: [^>\n]{0,200})?>.*?(?:</\1>|\Z)"
_SLASH_COMMAND = r"^[/$][\w:-]+(?:\s+|$)"
_PASTED_LINE = (
    r"(?m)^(?:[\[【]PUA.*(?:\n.+)*"  # one of our messages, to the end of its paragraph
    r"|(?: {4}|\t|[$❯➜⏺⎿{]| {0,3}(?://|#\s|at |File \"|E {2}|--- |=== |\[?\d{2,4}[-:/]\d\d)"  # code, terminals, traces
    r"|\W{0,3}(?:[\w.]*(?:Error|Exception|Warning)|error|warning|fatal|panic)[:\[]|\W{0,3}(?:FAIL|ERROR|WARN|INFO"
    r"|DEBUG)"
    r"|\S+:\d+:).*)"
)


def users_words(prompt: str) -> str | None:
    """The prompt without what a host added or the user pasted; None when a machine wrote all of it."""
    text = window(prompt).replace("\r\n", "\n").lstrip("\ufeff").strip()
    if wrapped := re.search(_WRAPPED_WORDS, text):
        text = wrapped[1].strip()
    elif "<" in text:
        text = re.sub(_HOST_BLOCK, "", text).strip()
    if _is_machine_made(text) or (not text and "<" in prompt):
        return None
    return re.sub(_PASTED_LINE, "", re.sub(_SLASH_COMMAND, "", text))


def _is_machine_made(text: str) -> bool:
    text = text.lower()
    return text.startswith(_MACHINE_OPENINGS) or any(re.match(shape, text, re.DOTALL) for shape in _MACHINE_SHAPES)
