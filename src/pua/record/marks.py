"""`[PUA生效 🔥]` marks earn credit for work beyond the request that the session's record shows."""

from pua.events import Prompt
from pua.record.counts import TaskRecord
from pua.record.ledger import Ledger
from pua.record.moment import Mark, Moment
from pua.record.state import keep_latest
from pua.signals.extras import adds_guard, deploys, fetches, name_extras
from pua.signals.reading import ReadCall

MOST_SEEN_MARKS = 32
MOST_MARKS_AT_ONCE = 8
NEED_A_RUN = ("tests", "safeguard")


def grade_marks(moment: Moment) -> None:
    record = moment.session.task_record
    if moment.prompt and isinstance(moment.event, Prompt):
        record.asked.update(name_extras(moment.event.text))
    for read in moment.calls:
        _note_evidence(read, record)
    moment.marks = [graded for mark in moment.markers.marks[:MOST_MARKS_AT_ONCE] if (graded := _grade(mark, moment))]


def _note_evidence(read: ReadCall, record: TaskRecord) -> None:
    call, facts = read.call, read.facts
    if facts.outcome == "failed" and not facts.checks:
        return
    kinds = {change.kind for change in facts.changes if change.effect == "logic" and change.action != "remove"}
    if "test" in kinds:
        record.shown.add("tests")
    if "code" in kinds and "safeguard" not in record.shown and adds_guard(call):
        record.shown.add("safeguard")
    if record.changed and facts.activity == "search":
        record.shown.add("similar")
    if call.command and facts.outcome != "failed":
        is_deploy = deploys(call)
        record.deployed |= is_deploy
        if record.deployed and (fetches(call) or (not is_deploy and facts.checks and facts.outcome == "ok")):
            record.shown.add("deploy")
    record.changed |= "code" in kinds


def _grade(mark: str, moment: Moment) -> Mark | None:
    """A mark that came too early is graded again once the record bears it out. Each kind earns once a task."""
    record, tally = moment.session.task_record, moment.session.tally
    grades = {kind: _grade_kind(kind, moment) for kind in name_extras(mark)}
    earned = [kind for kind, grade in grades.items() if grade == "credit"]
    extra = next(iter(earned or grades), "")
    grade = grades.get(extra, "routine")
    is_new = keep_latest(tally.seen_marks, moment.digest(f"{grade} {mark.strip()}"), MOST_SEEN_MARKS)
    if not is_new or (earned and record.credited.issuperset(earned)):
        return None
    if earned:
        extra = next(kind for kind in earned if kind not in record.credited)
        record.credited.add(extra)
        tally.credits += 1
    return Mark(extra, grade)


def _grade_kind(kind: str, moment: Moment) -> str:
    record, ledger = moment.session.task_record, Ledger(moment.agent)
    if kind in record.asked:
        return "asked"
    unproven = kind in NEED_A_RUN and (ledger.untested or any(not ledger.is_old(each) for each in ledger.failing))
    return "credit" if kind in record.shown and not unproven else "unsupported"
