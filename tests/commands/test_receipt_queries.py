import csv
import json
import time

import msgspec
import pytest

from pua.cli.main import main
from pua.receipts.overview import make_summary
from pua.receipts.receipt import Metrics
from pua.receipts.statistics.summary import Filters
from tests.chat import Chat, configure
from tests.receipts.samples import append, lines, receipt


@pytest.fixture
def log(home):
    return lambda *receipts: append(home / "receipts.jsonl", lines(*receipts))


def test_receipts_shows_the_last_five_of_both_logs(chat, log, home):
    log(*(receipt(id=f"id{age}", time=1000 - age) for age in range(1, 8)))
    append(home.parent / ".dsh" / "pua-receipts.jsonl", lines(receipt(id="id0", time=1000)))
    assert [each["id"] for each in json.loads(chat.command("receipts --json"))] == [f"id{age}" for age in range(5)]
    assert [f"id{age}" in chat.command("receipts -n 2") for age in range(3)] == [True, True, False]


def test_of_two_receipts_from_one_moment_the_later_line_is_the_latest(chat, log):
    log(receipt(id="first", time=5), receipt(id="second", time=5))
    assert "second" in chat.command("receipts -n 1")


def test_rank_covers_today_unless_given_days(chat, log):
    log(receipt("new", verdict="restated"), receipt("old", time=time.time() - 3 * 86400))
    (row,) = json.loads(chat.command("rank --json"))["phrases"]
    assert (row["key"], row["changed"], row["restated"], row["unchanged"]) == ("new", 0, 1, 0)
    assert "1. old" in chat.command("rank --days 7")


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "changed approach 100% (n=1, 95% interval 21%–100%, too few samples); no base rate yet"),
        ("zh", "改变了做法 100%（n=1，95% 区间 21%–100%，样本太少）；暂无基准"),
    ],
)
def test_a_rate_comes_with_what_it_rests_on(log, home, capsys, language, line):
    configure(home, language=language)
    log(receipt())
    assert main(["rank"]) == 0
    assert line in capsys.readouterr().out


@pytest.mark.parametrize(
    "line", ["rank", "rank --json", "receipts", "receipts --json", "receipts --export csv", "receipts --export json"]
)
def test_absurd_lines_crash_nothing_and_stay_text(log, chat, capsys, line):
    nasty = "\x1b]0;title\x07\x1b[2J\r{0}\x7f\x9b2J\u202e\u2028\U000e0041"
    log(receipt(nasty, nasty, id=nasty, evidence=nasty, after=Metrics(1, 10**400, 10**400), level=10**30))
    log(receipt(trigger=nasty, flavor=nasty, arm="sent", first_of_lot=True, check_passed=True))
    log(receipt(trigger=nasty), receipt(trigger="push"), receipt(time=0, verdict=None))
    assert main(line.split()) == 0
    assert all(map(str.isprintable, capsys.readouterr().out.removeprefix("\ufeff").split("\n")))
    assert msgspec.json.encode(make_summary(chat.engine.receipts, Filters(days=10**20), "en"))


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("rank", "No finished receipts"),
        ("receipts", "No receipts yet"),
        ("rank --days -1", "1 to 3650"),
        ("receipts -n 0", "1 to 1000"),
        ("receipts --output x", "--export"),
    ],
)
def test_nothing_to_show_and_bad_input_are_explained_without_the_model(chat, line, answer):
    assert answer in chat.command(line)
    assert chat.replies[-1].hold


def test_the_csv_keeps_chinese_and_leaves_formulas_as_text(log, tmp_path):
    formulas = ["=1+1", "+1", "-1+2", "@SUM(A1)", "\t=1", "＝1"]
    log(receipt(text='证据, "先"', gain=2), *(receipt(text=text) for text in formulas), receipt(trigger="failures"))
    path = tmp_path / "out.csv"
    assert main(["receipts", "--export", "csv", "--output", str(path)]) == 0
    assert (path.read_bytes()[:3], path.stat().st_mode & 0o777) == (b"\xef\xbb\xbf", 0o600)
    first, *rest, last = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert (first["phrase_text"], first["after_verifications"], last["trigger"]) == ('证据, "先"', "7", "failures")
    assert [row["phrase_text"][0] for row in rest] == ["'"] * len(formulas)


def test_an_export_replaces_a_file_only_when_forced_and_never_a_log(log, home, tmp_path):
    log(receipt(id="kept"))
    chat, path = Chat(home, cwd=tmp_path), tmp_path / "out.json"
    path.write_text("mine")
    assert "--force" in chat.command("receipts --export json --output out.json")
    assert path.read_text() == "mine"
    assert "receipt log" in chat.command(f"receipts --export csv --output {home}/receipts.jsonl --force")
    chat.command("receipts --export json --output out.json --force")
    assert (json.loads(path.read_text())[0]["id"], path.stat().st_mode & 0o777) == ("kept", 0o600)


@pytest.mark.parametrize("line", ["receipts --json", "receipts --export json"])
def test_json_escapes_what_is_unseen_and_loses_nothing(log, capsys, line):
    text = "证据\\\x9b\u202e\U000e0041"
    log(receipt(text=text))
    assert main(line.split()) == 0
    printed = capsys.readouterr().out
    assert ("证据" in printed, json.loads(printed)[0]["phrase"]["text"]) == (True, text)


def test_a_purge_says_that_the_log_shared_under_dsh_stays(home, capsys):
    shared = home.parent / ".dsh" / "pua-receipts.jsonl"
    data = lines(receipt()) + b'{"tool": "another"}\n'
    append(shared, data)
    assert main(["uninstall", "--purge"]) == 0
    assert (f"stay in {shared}" in capsys.readouterr().out, shared.read_bytes()) == (True, data)
