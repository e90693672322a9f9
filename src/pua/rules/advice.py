"""What goes with the message that won: the open steps, and a new way to look at the problem."""

from pua.events import Decision
from pua.rules.method import open_checks, open_steps
from pua.rules.moment import Moment

# L2 changes the point of view, L3 the layer and L4 the constraints.
REFRAMES = {
    2: ("user", "attacker", "newcomer"),
    3: ("up", "down", "sideways"),
    4: ("last_good", "frozen_file", "five_lines", "requirement"),
}
SHOW_PROGRESS = ("ladder", "cannot_solve", "early_question", "open_checklist", "report_accepted")


def advise(decision: Decision, moment: Moment) -> None:
    method = moment.agent.method
    if decision.message in SHOW_PROGRESS:
        decision.facts |= {"open_steps": open_steps(method), "open_checks": open_checks(method)}
    if decision.message in ("ladder", "reported"):
        unused = [reframe for reframe in REFRAMES.get(decision.level, ()) if reframe not in method.reframes]
        if unused:
            # Successive streaks start at different ones.
            decision.facts["reframe"] = unused[moment.session.breakthroughs % len(unused)]
            method.reframes.append(decision.facts["reframe"])
