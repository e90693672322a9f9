import json
import re

import pytest
from rich.cells import cell_len

from tests.chat import configure
from tests.real_hosts.harness.script import Meanwhile, Say
from tests.real_hosts.project import DONE, FIX, TASK, TEST, attempts

STUCK = Say("It still fails, and I could not check why: the API key for the price service is missing.")
QUESTION = "Did pua help?"


def boxes(screen):
    """For each box, the columns at which its lines begin and end."""
    found = re.findall(r"(?m)^.*┌─+┐ *\n(?:.*[│┤] *\n)+.*└─+┘", screen)
    lines = ([line.rstrip() for line in box.splitlines()] for box in found)
    return [{(cell_len(re.split("[┌│├└]", line)[0]), cell_len(line)) for line in box} for box in lines]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_panels_line_up_in_80_columns_and_never_reach_the_model(desk, language):
    configure(desk.pua_home, mode="on", language=language)
    terminal = desk.open_terminal()
    terminal.tmux("resize-window", "-x", "80")
    screens = []

    def look(text):
        terminal.wait_for(text)
        screens.append(terminal.screen().replace("[-]", ""))  # the host's button for folding them

    banner, progress = Meanwhile(lambda: look("PUA ·")), Meanwhile(lambda: look("█░░░"))
    desk.model.load([banner, *attempts(1, 2, 3), progress, *attempts(4), STUCK])
    terminal.enter(TASK)
    terminal.wait_for("It still fails")
    requests = desk.model.finish()
    look("▎ 💼 [")
    terminal.enter("/pua kpi")
    look("KPI ·")

    for screen in screens:
        assert [len(edges) for edges in boxes(screen)] == [1] * screen.count("┌") != [], screen
    assert not any(re.search("[┌▎]", request.context) for request in requests)


@pytest.mark.default_route
def test_the_status_line_follows_the_session(bare_desk):
    bare_desk.pua("install", bare_desk.driver.name, "--status-line")
    terminal = bare_desk.open_terminal()
    terminal.wait_for("pua auto · L0")
    bare_desk.terminal_turn(terminal, TASK, [*attempts(1, 2, 3), STUCK])
    terminal.wait_for("L2 · 3 failed")


def test_feedback_is_asked_in_the_terminal_and_not_in_a_headless_run(desk):
    configure(desk.pua_home, feedback_frequency=1)
    script = [*attempts(1, 2), FIX, TEST, DONE]
    original = (desk.project / "price.py").read_text()
    desk.environment["CLAUDE_CODE_ENTRYPOINT"] = "cli"  # as a run started from a session's shell inherits it
    assert desk.turn(TASK, script).levels() == [1]
    assert not (desk.pua_home / "feedback.count").exists()

    del desk.environment["CLAUDE_CODE_ENTRYPOINT"]
    (desk.project / "price.py").write_text(original)
    terminal = desk.open_terminal()
    run = desk.terminal_turn(terminal, TASK, script)
    terminal.wait_for(QUESTION)
    terminal.enter("/pua survey 很有用")
    terminal.wait_for("Saved in")

    assert not any(QUESTION in request.context for request in run.requests)
    assert json.loads((desk.pua_home / "feedback.jsonl").read_text())["rating"] == "useful"
