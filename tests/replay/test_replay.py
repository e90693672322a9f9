import json
import multiprocessing
import re

import pytest

from pua.cli.demo import SESSION
from pua.cli.main import main
from pua.replay import batch
from tests.chat import TEST, failure

DEMO_TAGS = ["[PUA L1", "[PUA L2", "[PUA L3", "[PUA L4", "[PUA突破 ✨", "[PUA L2"]


@pytest.fixture
def replay(capsys):
    def run(*paths):
        status = main(["replay", "--json", *map(str, paths)])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def spoken(findings):
    return [found["text"].partition("]")[0] for found in findings if found["event"] == "intervention"]


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def test_the_demo_says_that_it_is_made_up_and_what_the_loop_cost(capsys):
    assert main(["demo"]) == 0
    out = capsys.readouterr().out
    assert "made up" in out
    assert "9 of them in 1 loop" in out


def test_findings_stand_on_the_line_that_caused_them_and_no_state_is_kept(replay, home):
    _, findings, _ = replay(SESSION)
    assert spoken(findings) == DEMO_TAGS
    call = {"event": "call", "file": str(SESSION), "line": 5, "call": 0, "verification": True, "outcome": "failed"}
    assert call in findings
    assert [(found["event"], found["line"]) for found in findings[-2:]] == [("stop", 19), ("intervention", 19)]
    assert not home.exists()


@pytest.mark.parametrize("bad", ['{"type": "step", "te', "[1]", '{"type": "step", "calls": 4}', "[" * 100_000], ids=len)
def test_a_malformed_line_is_skipped_and_reported(replay, tmp_path, bad):
    first, *rest = SESSION.read_text().splitlines()
    path = tmp_path / "torn.jsonl"
    path.write_text("\ufeff" + "\r\n".join([first, bad, "", *rest]))
    status, findings, err = replay(path)
    assert (status, spoken(findings)) == (0, DEMO_TAGS)
    assert err.startswith(f"pua: {path}:2: skipped")
    assert err.count("\n") == 1


@pytest.mark.parametrize("spelling", [r"\1.0", r'"\1"'])
def test_an_exit_code_is_read_however_it_is_spelt_and_an_unknown_type_is_reported(replay, tmp_path, spelling):
    path = tmp_path / "other.jsonl"
    path.write_text(re.sub(r'(?<="exit": )(\d+)', spelling, SESSION.read_text()) + '{"type": "Step"}\n')
    _, findings, err = replay(path)
    assert (spoken(findings), "'Step'" in err, err.count("\n")) == (DEMO_TAGS, True, 1)


@pytest.mark.parametrize("content", [b"", b"# Notes\n", b"\x89PNG\x00\xff", b'{"name": "left-pad"}\n'])
def test_a_file_that_is_no_transcript_gets_a_clear_error(replay, tmp_path, content):
    path = tmp_path / "other.jsonl"
    path.write_bytes(content)
    status, findings, err = replay(path, SESSION)
    assert (status, spoken(findings)) == (2, DEMO_TAGS)
    assert f"{path}: not a transcript" in err


@pytest.mark.parametrize("start", [None, "spawn"], ids=["default", "as on macOS and Windows"])
def test_workers_give_the_same_findings_in_the_same_order(replay, tmp_path, monkeypatch, start):
    for number in range(4):
        (tmp_path / f"{number}.jsonl").write_bytes(SESSION.read_bytes())
    alone = replay(tmp_path)
    monkeypatch.setattr(batch, "PARALLEL_FROM_BYTES", 0)
    monkeypatch.setattr(batch, "_count_cores", lambda: 2)
    monkeypatch.setattr(multiprocessing, "Pool", multiprocessing.get_context(start).Pool)
    assert replay(tmp_path) == alone


def test_many_sessions_are_summed_up_by_host_model_and_project(tmp_path, capsys):
    _, *rows = map(json.loads, SESSION.read_text().splitlines())
    for name, model in enumerate(["small", "small", "[bold]large"]):
        write_rows(tmp_path / f"{name}.jsonl", [{"type": "meta", "model": model, "source": "shop"}, *rows])
    main(["replay", str(tmp_path)])
    table = {name: figures for name, *figures in map(str.split, filter(str.strip, capsys.readouterr().out.split("\n")))}
    assert table["small"] == ["2", "32", "2", "18", "2"]
    assert (table["[bold]large"][0], table["shop"][0], table["trace"][0]) == ("1", "3", "3")


def assistant(number, block):
    return {"type": "assistant", "message": {"id": f"msg_{number}", "content": [block]}}


def user(content, **fields):
    return {"type": "user", "message": {"content": content}, **fields}


def claude_step(number, name, arguments, result, error=False):
    return [
        assistant(number, {"type": "text", "text": "Next."}),
        assistant(number, {"type": "tool_use", "id": f"t{number}", "name": name, "input": arguments}),
        user([{"type": "tool_result", "tool_use_id": f"t{number}", "content": result, "is_error": error}]),
    ]


def test_with_no_path_the_hosts_own_history_is_read(replay, home):
    rows = [{"type": "queue-operation"}, user("fix the cart \ud83d"), user("try harder", isMeta=True)]
    for number in (0, 2):
        rows += claude_step(number, "Edit", {"file_path": "/p/cart.py", "old_string": "a", "new_string": "b"}, "ok")
        rows += claude_step(number + 1, "Bash", {"command": TEST}, "Exit code 1\n" + failure(), True)
    rows.append(assistant(9, {"type": "text", "text": "All done."}))
    write_rows(home.parent / ".claude/projects/-p/one.jsonl", rows)
    _, findings, err = replay()
    assert (spoken(findings), err) == (["[PUA L1", "[PUA L2"], "")
    assert [found["event"] for found in findings].count("prompt") == 1


def test_an_interrupted_answer_is_no_stop(replay, tmp_path):
    rows = [user("fix it"), assistant(1, {"type": "text", "text": "Done."}), user("[Request interrupted by user]")]
    _, findings, _ = replay(write_rows(tmp_path / "cut.jsonl", rows))
    assert [found["event"] for found in findings] == ["prompt"]
