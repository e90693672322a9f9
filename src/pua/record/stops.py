"""What the rules ask of the record when the agent wants to stop."""

from pua.events import Stop
from pua.record.entries import CheckId, Run, only
from pua.record.ledger import Ledger, may_have_tested
from pua.record.moment import Moment
from pua.signals.facts import SETUP


def may_stop(moment: Moment, *, even_asking: bool = True) -> bool:
    """Whether the stop takes an exit that is always open: a wait, a question, a blocker or a failure report."""
    event, reply = moment.event, moment.reply
    if reply is None or not isinstance(event, Stop):
        return False
    if moment.agent.planning.exhausted and not reply.claims_done:
        return True
    asks = even_asking and (reply.asks_question or (reply.offers_check and moment.mode != "on"))
    return moment.awaits_job or reply.waits or asks or reply.names_blocker or reply.failure_report


def open_failures(moment: Moment) -> list[Run]:
    """The failing checks that count against the agent. An old failure counts only in a repair, or if it is denied."""
    ledger, reply = Ledger(moment.agent), moment.reply
    answers_for_old = moment.agent.task == "debug" or bool(reply and reply.claims_checks_pass)
    in_turn = {id(entry) for entry in ledger.turn}
    return [
        run
        for run in ledger.failing
        if id(run) in in_turn and _is_last_word(run, moment) and (answers_for_old or not ledger.is_old(run))
    ]


def _is_last_word(failed: Run, moment: Moment) -> bool:
    """Nothing ran later that may have shown it to be fixed."""
    assert failed.check and failed.error
    claims_pass = bool(moment.reply and moment.reply.claims_tests_pass)
    if failed.check.kind == "run" or (failed.error.stage == SETUP and not claims_pass):
        return False
    later = [run for run in only(Run, moment.agent.record.after(failed)) if run.exercises and not run.on_old_code]
    if failed.check.kind != "test" or not failed.error.cases:
        return not any(run.outcome != "failed" for run in later)
    others = [run for run in later if may_have_tested(run) and run.outcome != "failed"]
    return not any(_may_include(run.check, failed.check, claims_pass, moment) for run in others)


def _may_include(later: CheckId | None, failed: CheckId, claims_pass: bool, moment: Moment) -> bool:
    """What a runner was told to run is plain to see, but not what a task, a script or an unknown program runs."""
    if later is None or later.kind == "run":
        return later is None or not claims_pass
    runners = [moment.runners.by_name.get(check.runner) for check in (later, failed)]
    return later.runner != failed.runner and any(runner is None or runner.umbrella for runner in runners)
