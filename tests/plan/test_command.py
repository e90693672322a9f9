import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pua.cli.main import main
from pua.cli.plan_skill import install_skill, uninstall_skill
from pua.plan.verdict import EXIT_CODES
from tests.plan.pools import pool

reusing_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
serial = count()


@pytest.fixture
def log(home):
    return home.parent / ".agents/logs/plan_select.jsonl"


@pytest.fixture
def planner(tmp_path, capsys):
    def start(content):
        path = tmp_path / f"pool-{next(serial)}.md"
        if content is not None:
            path.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)

        def plan(*words):
            status = main(["plan", "--pool", str(path), *map(str, words)])
            answer = json.loads(capsys.readouterr().out)
            assert status == EXIT_CODES[answer["verdict"]]
            return answer

        plan.path = path
        return plan

    return start


def test_the_exit_codes_are_those_of_the_interface():
    assert EXIT_CODES == {"A": 0, "B": 2, "CLARIFY": 3, "VIOLATION": 4}
    with pytest.raises(SystemExit, match="2"):
        main(["plan"])


def test_a_gives_the_plan_and_copies_its_verify_into_the_directive(planner):
    answer = planner(pool(3, 1, verify="{output} 里还有 FAIL，"))()
    assert answer["chosen"] == {
        "rank": 1,
        "slot": 2,
        "dimension": "history_reuse",
        "score": 1,
        "steps": ["do part 1 of history_reuse"],
        "verify": "{output} 里还有 FAIL，",
    }
    assert "{output} 里还有 FAIL，" in answer["directive"]
    assert [slot["slot"] for slot in answer["filtered"]] == [3]


@pytest.mark.parametrize(
    ("content", "words", "verdict", "outcome"),
    [
        (None, [], "B", "no_file"),
        (pool(0, 0), [], "B", "all_filtered"),
        (pool(1, 2), ["--rank", 3], "B", "past_end"),
        ("Nothing here yet.", [], "CLARIFY", "no_blocks"),
        (pool(1) + "x" * 1_000_000, [], "VIOLATION", "too_large"),
        (pool(1).encode("gbk"), [], "VIOLATION", "encoding"),
        (pool(1, 2), ["--fail", 1], "VIOLATION", "no_reason"),
        (pool(1, 2), ["--fail", 2, "--reason", "red"], "VIOLATION", "not_in_force"),
        (pool(1, 2), ["--rank", 2], "VIOLATION", "skipped"),
        (pool(1, 2), ["--rank", "-1"], "VIOLATION", "bad_rank"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 16 else "",
)
def test_each_other_verdict_names_its_cause(planner, content, words, verdict, outcome):
    answer = planner(content)(*words)
    assert (answer["verdict"], answer["outcome"]) == (verdict, outcome)


def test_failures_move_down_the_ranks_are_logged_redacted_and_audited(planner, log, capsys):
    plan = planner(pool(1, 2))
    assert plan("--fail", 1, "--reason", "401 with token=abc123secret456")["chosen"]["rank"] == 2
    assert plan()["chosen"] == plan("--rank", 2)["chosen"]
    assert plan("--rank", 1)["outcome"] == "already_failed"
    assert plan("--fail", 2, "--reason", "red")["outcome"] == plan()["outcome"] == "exhausted"
    assert log.read_text().count("plan_fail") == 2
    assert "abc123secret456" not in log.read_text()
    planner(pool(1, 1, 1))()
    main(["plan", "--audit"])
    audit = json.loads(capsys.readouterr().out)
    assert (audit["pools"], audit["filter_rate"], audit["fallback_rate"], audit["exhausted"]) == (2, 0.167, 0.5, 1)


def test_a_pool_is_frozen_by_its_first_a_but_may_be_saved_another_way(planner):
    plan = planner(pool(1, verify=""))
    assert plan()["verdict"] == "VIOLATION"
    for text, verdict in [(pool(1, 2), "A"), (pool(1, 2).replace("\n", "\r\n"), "A"), (pool(3, 2), "VIOLATION")]:
        plan.path.write_bytes(text.encode())
        assert plan()["verdict"] == verdict


@pytest.mark.parametrize(
    ("command", "outcome", "rank"),
    [
        (["true"], "passed", 1),
        (["A=1", "true"], "passed", 1),
        (["false | cat"], "error", 2),
        (["sleep", "60"], "timeout", 2),
        (["/dev/null", "x"], "permission_denied", 2),
        (["no-such-program", "x"], "error", 2),
    ],
)
def test_check_tells_the_endings_apart_and_records_a_failure(planner, command, outcome, rank):
    plan = planner(pool(1, 2))
    answer = plan("--timeout", 0.2 if outcome == "timeout" else 60, "--check", 1, "--", *command)
    assert (answer["check"]["outcome"], answer["chosen"]["rank"], plan()["chosen"]["rank"]) == (outcome, rank, rank)


def test_with_no_log_to_write_it_still_falls_back_and_says_so(planner, log):
    log.mkdir(parents=True)
    answer = planner(pool(1, 2, 3))("--fail", 2, "--reason", "red")
    assert (answer["chosen"]["rank"], "nothing is recorded" in answer["warning"]) == (3, True)


@reusing_fixtures
@given(st.lists(st.tuples(st.sampled_from(["--rank", "--fail"]), st.integers(0, 4)), max_size=8))
def test_every_fallback_sequence_ends_and_tries_no_plan_twice(planner, moves):
    plan = planner(pool(1, 2, 3))
    answers = [plan(option, rank, "--reason", "red") for option, rank in moves]
    for _ in range(3):
        answers.append(plan("--fail", plan().get("chosen", {"rank": 3})["rank"], "--reason", "red"))
    ranks = [answer["chosen"]["rank"] for answer in answers if "chosen" in answer]
    assert (ranks, plan()["outcome"]) == (sorted(ranks), "exhausted")


@reusing_fixtures
@given(st.binary() | st.lists(st.sampled_from([*pool(1, 2).split("\n"), "```", "  2)"]) | st.text()).map("\n".join))
def test_no_pool_gives_a_traceback(planner, content):
    assert planner(content)()["directive"]


@pytest.fixture
def script(home):
    return home.parent / ".agents/skills/plan-select/scripts/plan_select.py"


def test_the_drop_in_runs_from_a_bare_python_and_parallel_calls_leave_the_log_whole(planner, script, log, home):
    install_skill(home / "backups", replace=False)
    log.parent.mkdir()
    log.write_text('{"torn": ')
    bare = [Path(sys.executable).resolve(), "-S", script, "--pool", planner(pool(1, 2, 3)).path]
    with ThreadPoolExecutor(8) as threads:
        runs = threads.map(lambda _: subprocess.run([*bare, "--fail", "1", "--reason", "red"], check=False), range(8))
        assert sorted(run.returncode for run in runs) == [0] + [4] * 7
    events = [json.loads(line)["event"] for line in log.read_text().splitlines()[1:]]
    assert (events.count("plan_fail"), len(events)) == (1, 9)


@pytest.mark.parametrize("installed_before", [False, True])
def test_another_script_is_replaced_only_on_request_and_then_kept_as_a_backup(script, home, installed_before):
    backups = home / "backups"
    if installed_before:
        install_skill(backups, replace=False)
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text("print('mine')")
    assert "--replace-plan-select" in install_skill(backups, replace=False)[0]
    assert script.read_text() == "print('mine')"
    install_skill(backups, replace=True)
    assert "pua plan" in script.read_text()
    assert [copy.read_text() for copy in backups.rglob("*.py")] == ["print('mine')"]
    uninstall_skill(backups)
    assert not script.parent.parent.exists()
