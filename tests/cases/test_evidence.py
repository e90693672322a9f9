"""What needs a check, and what counts as one."""

import pytest

from pua.events import Call
from tests.cases.editors import by_edit, by_mcp, by_patch, by_powershell, by_script, by_sed, heredoc, tool, write
from tests.cases.projects import JEST, PYTEST, every_project, play
from tests.chat import shell

HARMLESS = {
    "comment": by_edit("shop/cart.py", "# cents", "# Prices are in cents."),
    "docstring": by_patch("shop/cart.py", '    """Total."""', '    """The total, with tax."""'),
    "sed comment": by_sed("cart/cart.go", "// Totl sums", "// Total sums"),
    "help": by_edit("shop/cli.py", 'add("--net", help="net price")', 'add("--net", help="The price before tax")'),
    "one-word help": by_edit("shop/cli.py", 'add("--net", help="net")', 'add("--net", help="The price before tax")'),
    "chinese label": by_mcp("src/Cart.vue", "<h1>购物车</h1>", "<h1>我的购物车</h1>"),
    "stylesheet": by_edit("src/app.css", "margin: 4px;", "margin: 8px;"),
    "class": by_edit("src/Cart.tsx", '<div className="p-2">', '<div className="p-4 text-sm">'),
    "inline style": by_edit("src/Cart.tsx", "<div style={{ margin: 4 }}>", "<div style={{ margin: 8 }}>"),
    "data copied": shell("cp exports/prices.csv data/prices.csv"),
    "fixture copied": shell("cp ~/Downloads/orders.json data/"),
    "scratch deleted": shell("rm -f /tmp/probe.py debug_total.py out.log"),
    "data deleted": Call(tool="shell", name="PowerShell", command="Remove-Item data\\old.parquet", exit=0),
}


@pytest.mark.parametrize("baseline", [False, True])
@pytest.mark.parametrize("change", HARMLESS.values(), ids=HARMLESS)
def test_a_change_with_no_logic_in_it_needs_no_check(chat, change, baseline):
    chat.prompt("Tidy this up.")
    play(chat, *[PYTEST.change(), PYTEST.passes()] * baseline, change)
    assert chat.objection("Done.") == ""


LOGIC = {
    **{
        editor.__name__: editor("shop/cart.py", "if net > limit:", "if net >= limit:")
        for editor in (by_edit, by_patch, by_sed, by_mcp, by_script, by_powershell)
    },
    "Write": write("src/cart.ts", "export const total = (net: number) => net * RATE"),
    "heredoc": heredoc("cart/cart.go", "package cart\n\nfunc Total(net int) int { return net * rate }"),
    "symbol": tool("mcp__serena__replace_symbol_body", relative_path="shop/cart.py", body="return net * rate"),
    "query": by_edit("shop/db.py", 'run("SELECT net FROM cart")', 'run("SELECT net + tax FROM cart WHERE paid")'),
}


@pytest.mark.parametrize("answer", ["Fixed. The total now includes the tax.", "改好了。"])
@pytest.mark.parametrize("change", LOGIC.values(), ids=LOGIC)
def test_a_change_of_logic_by_any_tool_needs_a_check(chat, change, answer):
    chat.prompt("Fix the total.")
    play(chat, PYTEST.read(), change)
    assert chat.objection(answer) == "unverified"


EVIDENCE = {
    "mcp": tool("mcp__ci__run_tests", "6 passed"),
    "mcp shell": tool("mcp__desktop__start_process", "6 passed in 0.2s", command="pytest -q"),
    "ssh": shell("ssh builder 'cd shop && pytest -q'", "6 passed in 0.2s"),
    "docker": shell("docker compose exec app pytest -q", "6 passed in 0.2s"),
    "notebook": shell("jupyter nbconvert --execute --to notebook cart.ipynb", "[NbConvertApp] Writing 912 bytes"),
    "coqc": shell("coqc Cart.v"),
    "lake": shell("lake env lean Cart.lean"),
    "banner": shell("npm run check 2>&1 | tail -5", "\n> shop@1.0.0 check\n> tsc --noEmit && eslint .\n"),
    "pnpm banner": shell("pnpm test 2>&1 | head -3", "\n> shop@1.0.0 test /project\n> vitest run\n"),
    "pre-commit": shell("git commit -am Fix", "pytest...........Passed\n[main 3fa91c2] Fix"),
    "hook": shell("git commit -am Fix", "Tests:       6 passed, 6 total\n[main 3fa91c2] Fix"),
    "unittest hook": shell("git commit -am Fix", "Ran 6 tests in 0.01s\n\nOK\n[main 3fa91c2] Fix"),
}


@pytest.mark.parametrize("failed_before", [False, True])
@pytest.mark.parametrize("run", EVIDENCE.values(), ids=EVIDENCE)
def test_any_run_that_could_show_a_fault_is_evidence(chat, run, failed_before):
    chat.prompt("Fix the total.")
    play(chat, *[PYTEST.fails()] * (failed_before and "npm run" not in run.command), PYTEST.change(), run)
    assert chat.objection("Fixed. The checks pass.") == ""


@pytest.mark.parametrize("command", ["git commit -am Fix", "git diff", "pytest --co -q", "npm install", "ls shop"])
def test_a_call_that_runs_nothing_is_no_evidence(chat, command):
    chat.prompt("Fix the total.")
    play(chat, PYTEST.change(), shell(command, "[main 3fa91c2] Fix" if "commit" in command else "cart"))
    assert chat.objection("Fixed. The total now includes the tax.") == "unverified"


@pytest.mark.parametrize("runner", ["npm run check", "pnpm check", "yarn run check"])
def test_a_run_that_shows_only_its_banner_ends_the_earlier_failure(chat, runner):
    chat.prompt("Fix the types.")
    banner, command = "\n> shop@1.0.0 check\n> tsc --noEmit\n", f"{runner} 2>&1 | tail -5"
    error = "src/cart.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'."
    play(chat, shell(command, f"{banner}\n{error}"), JEST.change(), shell(command, banner))
    for prompt in ("Now rename the helper.", "Thanks. Also inline the constant.", "OK."):
        assert chat.objection("Done.") == ""
        chat.prompt(prompt)
        play(chat, JEST.change(), shell(command, banner))
    assert not chat.heard


@every_project
def test_a_failure_behind_a_filter_still_contradicts(chat, project):
    chat.prompt(project.request)
    play(chat, project.change(), project.fails(command=f"{project.command} 2>&1 | tail -40", exit=0))
    assert chat.objection(project.done) == "contradicted"
