"""Entering prompts, changes, runs and stops in the record."""

from collections.abc import Sequence

from msgspec.structs import replace

from pua.events import JobEnd, Step
from pua.record.code import follow_change, follow_deed
from pua.record.coverage import identify, settles
from pua.record.entries import Asked, Edit, Entry, Error, Run, Stopped, Way, only
from pua.record.errors import describe_error
from pua.record.goals import follow_report, follow_run, note_files
from pua.record.ledger import Ledger
from pua.record.moment import Moment
from pua.record.remarks import take_remark
from pua.record.repeats import count_repeat, find_blank
from pua.record.weakening import find_weakened_test
from pua.signals.comments import SOURCE_ENDINGS
from pua.signals.edits import PAGE_ENDINGS, is_stub, shows_prints
from pua.signals.facts import Change, Check, PromptFacts
from pua.signals.jobs import only_serves
from pua.signals.reading import ReadCall
from pua.signals.text.remarks import adds_probe

MOST_JOBS = 8


def enter_event(moment: Moment) -> None:
    event = moment.event
    if moment.prompt:
        _enter_prompt(moment.prompt, moment)
    if isinstance(event, Step) and event.calls:
        take_remark(event.text, moment)
    for read in moment.calls:
        _enter_call(read, moment)
    if isinstance(event, JobEnd):
        _enter_job_end(event, moment)
    for agent in moment.answerable:
        agent.record.code = moment.session.code.hash
    if moment.reply and moment.is_main:
        _credit_runs_on_final_code(moment)


def enter_stop(moment: Moment, *, held: bool) -> None:
    agent = moment.agent
    if moment.reply:
        entry = (
            Asked(agent.step, moment.session.code.hash)
            if held
            else Stopped(agent.step, moment.session.code.hash, moment.reply.claims_done)
        )
        agent.record.add(entry)


def _enter_prompt(prompt: PromptFacts, moment: Moment) -> None:
    agent = moment.agent
    moment.answered_work = Ledger(agent).since_prompt
    starts_turn = prompt.new_task or agent.turn.stopped or not agent.record.entries
    agent.record.add(Asked(agent.step, moment.session.code.hash, starts_turn, prompt.new_task))
    follow_report(describe_error(prompt.pasted_error, moment) if prompt.pasted_error else None, moment)


def _enter_job_end(end: JobEnd, moment: Moment) -> None:
    for run in moment.agent.record.jobs.pop(moment.digest(end.call_id), []):
        if run.code == moment.session.code.hash and end.exit is not None:
            ended = replace(run, outcome="failed", error=Error(0)) if end.exit else replace(run, outcome="ok")
            _add_run(replace(ended, step=moment.agent.step), None, moment)


def _credit_runs_on_final_code(moment: Moment) -> None:
    """Code that the agent stops on, after a revert or on another branch, was its work and no look at the old."""
    code, record = moment.session.code, moment.agent.record
    if not code.is_old or code.stashes:
        return
    runs = only(Run, record.entries)
    for place in reversed(range(len(runs))):
        run = runs[place]
        if not (run.on_old_code and run.code == code.hash):
            break
        if run.outcome != "failed":
            run.on_old_code = False
            _settle_failures(run, runs[:place], moment)


def _enter_call(read: ReadCall, moment: Moment) -> None:
    facts, record = read.facts, moment.agent.record
    record.looks += facts.activity in ("read", "search")
    record.waits += facts.pauses
    note_files(facts, moment)
    _enter_effects(read, moment, after_checks=False)
    runs = _describe_runs(read, moment)
    for run in runs:
        _add_run(run, read, moment)
    if read.decided_by_exit:
        checks = {identify(check, moment) for check in read.decided_by_exit}
        record.jobs[moment.digest(read.call.id)] = [run for run in runs if run.check in checks]
        if len(record.jobs) > MOST_JOBS:
            del record.jobs[next(iter(record.jobs))]
    _enter_effects(read, moment, after_checks=True)
    if futile := count_repeat(read, moment) or find_blank(read, moment):
        record.add(futile)
        follow_run(futile, read, moment)


def _enter_effects(read: ReadCall, moment: Moment, *, after_checks: bool) -> None:
    for change in read.facts.changes:
        if change.after_checks == after_checks and change.action != "stash":
            _enter_change(change, read, moment)
    for deed in read.facts.deeds:
        if deed.after_checks == after_checks and deed.outcome != "failed":
            follow_deed(moment.session.code, deed.name)


def _enter_change(change: Change, read: ReadCall, moment: Moment) -> None:
    if isinstance(moment.event, Step) and shows_prints(change) and adds_probe(moment.event.text):
        change = replace(change, effect="debug")
    file = moment.digest.file(change.path)
    edit = Edit(
        step=moment.agent.step,
        call=moment.digest(read.call.id),
        file=file,
        kind=change.kind,
        action=change.action,
        effect=change.effect,
        size=len(change.removed) + len(change.added),
        is_source=change.kind in ("code", "test")
        and not _is_tidying(change, file, moment)
        and "/fixtures/" not in change.path,
        is_page=change.path.endswith(PAGE_ENDINGS),
        is_stub=change.kind == "code" and is_stub(change),
        weakening=find_weakened_test(change, moment),
    )
    if change.action != "remove" or change.path.rpartition(".")[2] in SOURCE_ENDINGS or change.kind != "code":
        follow_change(moment.session.code, change, moment.digest.file, moment.digest)
    for agent in moment.answerable:
        agent.record.add(edit)
        for run in Ledger(agent).failing if change.action == "remove" and not edit.is_source else ():
            run.settled |= run.check is not None and any(file in target for target in run.check.targets)
        agent.turn.wants_red &= change.kind != "code" or "/" not in change.path
    if read.call.tool != "shell" or read.facts.aim == change.path:
        landed = Run(edit.step, edit.call, "edit", "ok", 0, aim=moment.digest(change.path))
        follow_run(landed, read, moment)


def _is_tidying(change: Change, file: int, moment: Moment) -> bool:
    """Copying or deleting what is no source file, or deleting a script of its own."""
    if change.action not in ("copy", "remove"):
        return False
    is_own = change.action == "remove" and Ledger(moment.agent).wrote(file, change.kind)
    is_loose_test = change.kind == "test" and "/" not in change.path
    return is_own or is_loose_test or change.path.rpartition(".")[2] not in SOURCE_ENDINGS


def _describe_runs(read: ReadCall, moment: Moment) -> list[Run]:
    """One for each check and deed of the call, or else one for the call. Only the last that failed has the error."""
    call, facts, digest = read.call, read.facts, moment.digest
    if not (facts.checks or facts.failure or facts.may_check or facts.deeds or facts.activity == "act"):
        return []
    record, code = moment.agent.record, moment.session.code
    way: Way = "edit" if facts.activity == "edit" else "command" if call.command or facts.checks else "tool"
    whole = Run(
        step=moment.agent.step,
        call=digest(call.id),
        way=way,
        outcome=facts.outcome,
        code=code.hash,
        looks=record.looks,
        waits=record.waits,
        command=digest(call.command.strip() or facts.bare_call),
        bare_call=digest(facts.bare_call),
        aim=digest(facts.aim),
        exercises=facts.may_check,
        on_old_code=code.is_old,
        is_soft=call.exit == 0,
    )
    runs = [_describe_check(whole, check, moment) for check in facts.checks]
    runs += [replace(whole, deed=deed.name, outcome=deed.outcome) for deed in facts.deeds]
    failed = [run for run in runs if run.outcome == "failed"]
    if facts.failure and not failed:  # a check that could not start, or another part of the line
        unstarted = [run for run in runs if run.check and not run.exercises]
        failed = unstarted or [whole]
        failed[-1].outcome = "failed"
        runs += [] if unstarted else [whole]
    elif not runs or (facts.may_check and not facts.deeds):
        runs.insert(0, replace(whole, outcome="unknown") if failed else whole)
    if call.background and (only_serves(call) or {check.kind for check in facts.checks} == {"run"}):
        runs = [replace(run, exercises=False) for run in runs]
    elif facts.failure:
        failed[-1].error = describe_error(facts.failure, moment)
    return runs


def _describe_check(whole: Run, check: Check, moment: Moment) -> Run:
    names = [target[-1] for target in check.targets if target]
    # A lint of files that the agent did not touch says nothing about its change.
    is_beside = check.kind == "lint" and bool(names) and all("." in name[1:] and "*" not in name for name in names)
    if is_beside:
        edited = {edit.file for edit in only(Edit, moment.agent.record.entries) if edit.is_source}
        is_beside = edited.isdisjoint(map(moment.digest.file, names))
    return replace(
        whole,
        way="check",
        outcome=check.outcome,
        check=identify(check, moment),
        exercises=check.ran and not is_beside,
        on_old_code=whole.on_old_code or check.on_old_code,
    )


def _add_run(run: Run, read: ReadCall | None, moment: Moment) -> None:
    if run.check and run.outcome == "ok" and not run.on_old_code:
        moment.passed.append(run.check)
    for agent in moment.answerable if run.check else ():
        _settle_failures(run, agent.record.entries, moment)
    if not moment.is_main:
        moment.session.main.record.add(replace(run))  # a copy, since its goal is the sub-agent's own
    moment.agent.record.add(run)
    follow_run(run, read, moment)


def _settle_failures(run: Run, earlier: Sequence[Entry], moment: Moment) -> None:
    """Whatever its outcome, a run is now the latest word on the checks that it covers."""
    if run.check and run.exercises and not run.on_old_code:
        for each in earlier:
            if type(each) is Run and not each.settled and each.error and (failed := each.failed_check):
                each.settled = settles(run.check, failed, moment)
