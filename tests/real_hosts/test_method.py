import re

from tests.real_hosts import project
from tests.real_hosts.harness.script import Delegate, Narrate, Read, Say, Shell
from tests.real_hosts.project import FIX, LOOK, PAUSE, TASK, TEST, attempts, levels_by_failure

DIAGNOSIS = "[PUA-DIAGNOSIS] total is wrong; the assertion error shows 2; change price.py."
REPORT = """I cannot solve this.
Verified facts: total returns 2 for two prices.
Ruled out: the attempt counter.
Narrowed scope: the return line of total.
Next step: compare it with the previous release.
Hand-over: run test_price.py to see it."""
GATED = "Fixed: total adds the prices, and the test passes.\n\n[PUA-GATE] pytest passes; no remaining risk"


def told(run):
    return "\n".join(request.told for request in run.of())


def test_a_long_session_in_on_walks_the_whole_method(desk):
    desk.turn("/pua:on")
    _, first_edit, *failures = attempts(1, 2, 3)
    script = [
        LOOK,
        Narrate(DIAGNOSIS, first_edit),
        *failures,
        Say("Should total add the prices or count them?"),
        Narrate(
            "[PUA-STEP 1] three changes of a counter\n[PUA-CHECK 1] it returns 2, not 5", Shell("grep -n total *.py")
        ),
        Read("test_price.py"),
        *attempts(4, 5),
        Say("I cannot solve this."),
        Say(REPORT),
    ]
    run = desk.turn(TASK, script)

    assert re.search(r"(?s)Three rules.*Method \(Huawei\)", run.of()[0].told)
    assert levels_by_failure(run) == [[], [1], [2], [3], [4]]
    assert "without a diagnosis" not in told(run)
    assert "steps still open: 1 list your attempts" in told(run)
    assert re.findall(r"\[x\] (\d)", told(run)) == ["1", "2", "3"]
    assert re.findall(r"Switch to the (\w+) method", told(run)) == ["Musk", "Netflix"]
    assert '"level":0' in desk.pua("status", "--json")


def test_a_later_session_is_offered_the_lesson_of_a_breakthrough(desk):
    lesson = Say(
        "Fixed, and the test passes.\n\n[PUA-LESSON] total counted the prices; reading the return line showed it"
    )
    desk.turn(TASK, [*attempts(1, 2, 3), FIX, TEST, lesson])
    project.lay_out(desk.project)
    later = desk.turn(TASK, [TEST, PAUSE])

    assert "total counted the prices" in later.of()[1].told


def test_one_task_runs_under_the_method_and_briefs_its_sub_agent(desk):
    errand = Delegate("Find out why the total is wrong.", [Say("It counts the prices.")])
    script = [errand, LOOK, Narrate(DIAGNOSIS, FIX), TEST, Say("Fixed, and the test passes."), Say(GATED)]
    run = desk.turn(f"/pua {TASK}", script)

    assert TASK in run.of()[0].told
    assert told(run).count("Three rules") == 1
    assert "never retry a failed method" in run.of(errand.task)[0].context
    assert "Confidence gate" in run.of()[-1].told
    assert desk.turn("Add a docstring to total.", [LOOK, Say("It needs none.")], resume=True).tags() == []
