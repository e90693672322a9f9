from tests.plan.pools import pool
from tests.real_hosts.harness.script import Say, Shell
from tests.real_hosts.project import DONE, FIX, TASK, attempts

SCRIPT = "python3 ~/.agents/skills/plan-select/scripts/plan_select.py"
SELECT = f"{SCRIPT} --pool ../pool.md"
WRITE_POOL = Shell(f"cat > ../pool.md <<'END'\n{pool(1, 2, verify='`pytest -q test_price.py` fails')}END\n{SELECT}")


def fail(rank):
    return Shell(f"{SELECT} --fail {rank} --reason 'test_total still fails'")


def in_order(run, *parts):
    told = iter(request.told for request in run.of())
    return [part for part in parts if any(part in text for text in told)] == list(parts)


def test_a_spinning_session_writes_a_pool_falls_back_and_succeeds(desk):
    check = Shell(f"{SELECT} --check 2 -- pytest -q test_price.py")
    run = desk.turn(TASK, [*attempts(1, 2, 3, 4, 5), WRITE_POOL, *attempts(6), fail(1), FIX, check, DONE])

    assert in_order(run, f"{SCRIPT} --template", '"verdict": "A"', "check of plan 1 failed", '{"rank": 2', "[PUA突破")


def test_a_session_that_exhausts_its_pool_may_stop_with_a_report(desk):
    report = Say("I cannot solve this. Both plans failed; total still returns 2, and the counter is ruled out.")
    run = desk.turn(TASK, [*attempts(1, 2, 3), WRITE_POOL, *attempts(4), fail(1), *attempts(5), fail(2), report])

    assert in_order(run, "--fail 1 --reason`", "--fail 2 --reason`", '"outcome": "exhausted"')
