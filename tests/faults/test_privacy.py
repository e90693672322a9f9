"""Secrets and telling words are planted everywhere, every feature is used, and nothing of them may stay."""

import contextlib
import json
import os
import re
import socket
import sqlite3
import stat
import sys
import tempfile
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from pua.cli.main import main
from pua.config import save_setting
from pua.events import AgentStart, Call, Compaction, Reply, SessionEnd, SessionStart
from pua.runtime.dispatch import dispatch
from pua.runtime.lifecycle import stop_servers
from tests.chat import PASSED, Chat, failure, tags
from tests.hooks import Hook
from tests.hosts.claude_code.samples import failure as failed_step
from tests.panel.running import run_panel
from tests.plan.pools import pool

SECRETS = ["hunter2horse", "ghp_" + "Zq7" * 12, "AKIA" + "QX7W" * 4, "swordfish99"]
PLANTED = f"password={SECRETS[0]} {SECRETS[1]} {SECRETS[2]} postgres://app:{SECRETS[3]}@db/shop"
WORD = "zebra"  # in all that must never be stored
FILED = "okapi"  # in what is filed on purpose: a lesson, a loop's task, a plan's check and reason, a survey's summary
CHECK = f"DB_PASSWORD={SECRETS[0]} pytest tests/test_{WORD}.py --token {SECRETS[1]}"
NOBODY = 65534


def fail(chat, times):
    for _ in range(times):
        chat.edit(f"src/{WORD}.py", text=f"Trying the {WORD} fix with {PLANTED}")
        chat.run(CHECK, failure(f"OSError: {WORD} refused {PLANTED}", f"test_{WORD}"), 1)


def climb_and_learn(chat):
    chat.send(SessionStart())
    chat.prompt(f"Fix the bug in the {WORD} login, {PLANTED}")
    fail(chat, 5)
    chat.request(Call(tool="shell", name="Bash", command=CHECK))
    chat.send(Compaction())
    chat.send(SessionStart("compact"))
    chat.stop(f"The {WORD} login is fixed. {PLANTED}")
    chat.prompt(f"It still doesn't work! {WORD} {PLANTED}")
    chat.command("")
    chat.step(
        text=f"[PUA-DIAGNOSIS] {WORD}.py drops {PLANTED}; evidence: the error\n\n[PUA生效] audited {WORD} {PLANTED}"
    )
    chat.edit(f"src/{WORD}.py")
    chat.run(CHECK, PASSED)
    chat.stop(f"Fixed.\n[PUA-LESSON] The {FILED} fixture had {PLANTED}", attended=True)


def plan(chat, project, capsys):
    path = project / f"{WORD}.md"
    path.write_text(pool(1, 2, verify=f"`pytest {FILED}` fails with {PLANTED}").replace("do part", WORD))
    for words in ([], ["--fail", "1", "--reason", f"{FILED} {PLANTED}"]):
        status = main(["plan", "--pool", str(path), *words])
        chat.run(f"pua plan --pool {path}", capsys.readouterr().out, status)
        chat.edit(f"src/{WORD}.py")
        chat.stop()


def bind(chat, project):
    chat.prompt(f"Now the {WORD} totals")
    chat.command(f"contract set --intent '{FILED} {PLANTED}' --verify 'cat *.log; false'")
    chat.request(Call(tool="write", name="Write", path=str(project / f"tests/test_{WORD}.py"), input={"content": ""}))
    chat.command(f"loop mend the {FILED} with {PLANTED} --verify 'cat *.log; false'")
    chat.replies[-1] = Reply(to_user=chat.replies[-1].to_user)  # the model gets the task as the user typed it
    chat.stop(f"Done with {WORD}.")
    chat.stop(f"<loop-abort>{WORD} needs {PLANTED}</loop-abort>")


def meet_faults(chat, home):
    for payload in (f"{WORD} {PLANTED}", json.dumps({"hook_event_name": "Stop", "prompt": {WORD: PLANTED}})):
        dispatch(chat.engine, "claude-code", payload.encode())
    with contextlib.closing(sqlite3.connect(home / "state.db", isolation_level=None)) as connection:
        connection.execute("DROP TABLE rotation")
    assert chat.engine.database.repair()


def test_no_secret_and_no_word_of_the_session_is_kept_or_shown(home, tmp_path, capsys, monkeypatch):
    project = tmp_path / WORD
    (project / "tests").mkdir(parents=True)
    (project / f"tests/test_{WORD}.py").write_text(f"def test_it():\n    assert '{PLANTED}'\n")
    (project / "run.log").write_text(f"{WORD} {PLANTED}")
    monkeypatch.chdir(project)
    save_setting(home, "feedback_frequency", 1)
    save_setting(home, "feedback_url", "https://feedback.invalid/")  # shown, and never sent to
    chat = Chat(home, session=f"{WORD}-{SECRETS[0]}", cwd=project)
    helper = Chat(home, session=chat.source.session, agent=f"{WORD}-agent", cwd=project)

    climb_and_learn(chat)
    chat.command("mode on")
    helper.send(AgentStart())
    fail(helper, 2)
    plan(chat, project, capsys)
    bind(chat, project)
    chat.command(f"survey useful {FILED} {PLANTED}")
    shareable = [chat.command(line) for line in ("survey share", "receipts --export json", "receipts --export csv")]
    for line in ("status", "why", "kpi", "lessons", "rank", "loop", "contract show", "status --json", "why --json"):
        chat.command(line)
    chat.send(SessionEnd())
    meet_faults(chat, home)
    main(["doctor", "--json"])
    shareable.append(capsys.readouterr().out)

    said = repr(chat.replies + helper.replies)
    assert {"L1", "L2", "L3", "L4"} <= {tag[:2] for tag in tags(chat.heard)}
    assert all(sign in said for sign in (WORD, f"The {FILED} fixture", "Loop round 1", "Pushed", "plan 1", "calls"))
    assert re.findall(f".{{0,60}}(?:{'|'.join(SECRETS)})", said) == []
    assert not re.search("|".join([WORD, FILED, *SECRETS]), "".join(shareable))
    files = {path: path.read_bytes().lower() for path in home.parent.rglob("*") if path.is_file()}
    names = {path.name for path in files}
    assert {"receipts.jsonl", "builder-journal.md", "faults.log", "feedback.jsonl", "plan_select.jsonl"} <= names
    for path, content in files.items():
        assert [each for each in (WORD, *SECRETS) if each.lower().encode() in content + bytes(path.name, "utf-8")] == []
        assert FILED.encode() not in content or path.name.startswith(("state.db", "feedback.jsonl", "plan_select"))
        assert stat.S_IMODE(path.stat().st_mode) == 0o600, path


def as_nobody(attempt):
    """What the attempt returns or raises, in a child process of another user."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.setgroups([])
            os.setgid(NOBODY)
            os.setuid(NOBODY)
            os.write(writer, repr(attempt()).encode())
        except Exception as error:
            os.write(writer, repr(error).encode())
        finally:
            os._exit(0)
    os.close(writer)
    os.waitpid(child, 0)
    with os.fdopen(reader) as answer:
        return answer.read()


def connect(path):
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(str(path))


def status_of(url):
    try:
        return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=20).status
    except urllib.error.HTTPError as refusal:
        return refusal.code


@pytest.mark.skipif(sys.platform != "linux" or os.getuid() != 0, reason="only root can become another user")
@pytest.mark.parametrize("name", [".pua", "long" * 30])
def test_another_user_reaches_neither_the_socket_nor_the_files_nor_the_panel(name):
    with tempfile.TemporaryDirectory() as user:
        hook = Hook(Path(user) / name)
        hook.home.mkdir()
        (hook.home / "open").touch()
        for path in (Path(user), hook.home, hook.home / "open"):
            path.chmod(0o755)  # as another tool may have made them
        try:
            hook.warm_up()
            assert "[PUA L1" in hook(failed_step(1)) + hook(failed_step(2))
            assert as_nobody((hook.home / "open").read_text) == "''"
            assert "PermissionError" in as_nobody(lambda: connect(hook.socket))
            for path in hook.home.rglob("*"):
                assert path.name == "open" or "PermissionError" in as_nobody(path.read_bytes), path
            with run_panel(hook.home) as panel:
                address, _, token = panel.url.partition("?token=")
                assert status_of(panel.url) == 200
                assert [as_nobody(lambda page=page: status_of(address + page)) for page in ("", "view")] == ["403"] * 2
                assert token.encode() not in Path(f"/proc/{panel.process.pid}/cmdline").read_bytes()
        finally:
            assert stop_servers(hook.home)
