"""The manual's commands parse, its links lead somewhere, and its excerpts are what pua prints."""

import argparse
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from pua.cli.demo import SESSION
from pua.cli.main import SHELL_COMMANDS
from pua.commands import COMMANDS
from pua.commands.grammar import parse_command
from pua.replay.batch import Options, replay_file
from pua.settings import Settings
from tests.chat import Chat, configure, edit

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
READMES = {"en": "README.md", "zh": "README.zh.md"}
PLACEHOLDER = re.compile(r"[A-Z]{4,}|\b[A-Z]{1,3}\b|[…\[]")


def demo_message(language):
    return replay_file(SESSION, Options(Settings(language=language))).interventions[0].text


def scripted_receipt(home, language):
    configure(home, language=language)
    chat = Chat(home)
    for _ in range(3):
        chat.step(edit(old="a", new="b"))
    chat.command("evidence")
    chat.run("git diff", "+b")
    chat.succeed()
    chat.run("ruff check .", "All checks passed!")
    return re.sub(r"\br[0-9a-f]{6,}", "r5e0c41d7a9b2", chat.command("receipts"))


def commands_in(text):
    blocks = "\n".join(re.findall(r"(?s)```sh\n(.*?)```", text))
    lines = re.findall(r"(?m)^(?:\.venv/bin/)?pua (.*)", blocks) + re.findall(r"`pua ([^`]+)`", text)
    return [re.split(r" +[#>|]", line)[0] for line in lines]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_shown_exists_and_parses(page):
    for line in commands_in(page.read_text(encoding="utf-8")):
        name, *words = shlex.split(line)
        if name in ("--help", "--version", "…") or name.isdigit():
            continue
        assert name in COMMANDS | SHELL_COMMANDS, line
        if not words or PLACEHOLDER.search(line):
            continue
        if name in COMMANDS:
            parse_command(name, words)
        else:
            parser = argparse.ArgumentParser()
            import_module(f"pua.cli.{name.replace('-', '_')}").configure(parser)
            parser.parse_args(words)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_make_target_exists(page):
    text = page.read_text(encoding="utf-8")
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        headings = re.findall(r"(?m)^#+ (.*)", linked.read_text(encoding="utf-8")) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
    targets = re.findall(r"(?m)^([\w-]+):", (ROOT / "Makefile").read_text(encoding="utf-8"))
    if page.name in (*READMES.values(), "measurements.md", "install.md", "architecture.md"):
        assert set(re.findall(r"(?m)(?:^|`)make ([a-z-]+)", text)) <= set(targets)


def test_the_page_of_commands_names_them_all():
    text = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    assert [name for name in COMMANDS | SHELL_COMMANDS if f"`{name}" not in text] == []


@pytest.mark.parametrize("language", READMES)
def test_the_readmes_excerpts_are_real(language, home):
    readme = (ROOT / READMES[language]).read_text(encoding="utf-8")
    assert demo_message(language) in readme
    assert scripted_receipt(home, language) in readme
