"""Commits, pushes and deployments, the moves of git that bring other code, and programs that may check unseen."""

import re

from pua.events import Call
from pua.signals.facts import Deed, DeedName, Outcome
from pua.signals.output import Output
from pua.signals.shell import programs
from pua.signals.shell.parts import Part

_GIT_DEEDS: dict[str, DeedName] = {"commit": "commit", "push": "push", "switch": "switch", "checkout": "switch"}
_DEPLOYS = r"\b(?:deploy|publish|vercel|(?:kubectl|terraform) apply|helm upgrade)\b"
# What git prints of each. One line often holds both, and its exit code then tells of neither alone.
_SUCCEEDED = {
    "commit": r"\[\S+ (?:\(root-commit\) )?[\da-f]{7,}\] ",
    "push": r"(?:\+? ?\S+\.\.\S+|\* \[new \w+\]) +\S+ -> ",
}
_FAILED = {"push": r"! \[(?:remote )?rejected\]|error: failed to push|fatal: "}
# These move files, packages or history about, and run none of the project's code.
_INERT = (
    r"(?:git|gh|glab|pip\d?|brew|apt|apt-get|conda|mkdir|ln|rsync|scp|tar|zip|unzip|kill|pkill|killall|export|unset"
    r"|mktemp|chown|go (?:mod|get)|cargo (?:add|update)|(?:npm|pnpm|yarn|bun|uv|poetry) (?:i|ci|install|add|remove"
    r"|sync))\b"
)
_HOOK_SIGNS = r".*(?i:\bpassed\b|\btests?\b.*\bpass|pre-(?:commit|push)|husky|lefthook|lint-staged|^ok\s|✔|✓)"


def read_deeds(parts: list[Part], outcome: Outcome, call: Call, output: Output) -> tuple[Deed, ...]:
    deeds = []
    for index, part in enumerate(parts):
        if name := _name_deed(part):
            is_last = not any(
                later.role is not programs.GLUE and not later.role.displays for later in parts[index + 1 :]
            )
            late = any(earlier.runner for earlier in parts[:index])
            deeds.append(Deed(name, _find_outcome(name, outcome, call, output, is_last=is_last), late))
    return tuple(deeds)


def stash_step(part: Part) -> int:
    """1 for putting the changes aside, -1 for bringing them back."""
    words = part.command.words
    if words[:2] != ["git", "stash"] or not part.edits:
        return 0
    return -1 if words[2:3] in (["pop"], ["apply"]) else 1


def may_check(parts: list[Part], deeds: tuple[Deed, ...], output: Output) -> bool:
    """An unknown program, another machine, a request, CI, a server's log or a git hook may all show a fault."""
    if any(deed.name in ("commit", "push") for deed in deeds) and output.has((_HOOK_SIGNS,)):
        return True
    return any(
        (part.role is programs.ACT and not re.match(_INERT, _spell(part)))
        or (part.role.verification and part.command.program != "git" and (part.reads or part.role.activity == "wait"))
        or (part.command.program in programs.FETCHERS and not part.runner)
        for part in parts
    )


def _spell(part: Part) -> str:
    return " ".join([part.command.program, *programs.subcommands(part.command.program, part.command.words[1:])[:2]])


def _name_deed(part: Part) -> DeedName | None:
    words = part.command.words
    if part.command.program != "git":
        return "deploy" if part.role is programs.ACT and re.search(_DEPLOYS, _spell(part)[:200]) else None
    if step := stash_step(part):
        return "stash" if step > 0 else "unstash"
    name = _GIT_DEEDS.get("".join(programs.subcommands("git", words[1:])[:1]))
    makes_branch = not {"-b", "-B", "-c", "-C"}.isdisjoint(words[2:])
    return None if "--dry-run" in words or (name == "switch" and (part.edits or makes_branch)) else name


def _find_outcome(name: DeedName, line: Outcome, call: Call, output: Output, *, is_last: bool) -> Outcome:
    if name in _SUCCEEDED and output.has((_SUCCEEDED[name],)):
        return "ok"
    if name in _FAILED and output.has((_FAILED[name],)):
        return "failed"
    if line == "failed":
        return "failed" if is_last and call.exit else "unknown"
    return "ok" if call.exit == 0 else "unknown"
