"""Following background jobs, to tell a stop that waits for one from a stop beside a dev server."""

from pua.events import JobEnd, Stop
from pua.record.moment import Moment
from pua.record.state import Session
from pua.signals.jobs import bears_on_answer

MOST_JOBS = 32


def awaits_job(session: Session, stop: Stop) -> bool:
    """Background work of which nothing is known gets the benefit of the doubt."""
    return stop.background_work and (not session.jobs or any(session.jobs.values()))


def follow_jobs(moment: Moment) -> None:
    """A requested command counts until its result comes, since Codex reports nothing more of one that runs on."""
    jobs, event = moment.session.jobs, moment.event
    if (request := moment.request) and request.call.tool == "shell":
        jobs[moment.digest(request.call.id)] = bears_on_answer(request.call, request.facts)
    for read in (*moment.calls, *moment.refused):
        if read.call.background:
            jobs[moment.digest(read.call.id)] = bears_on_answer(read.call, read.facts)
        elif jobs:
            jobs.pop(moment.digest(read.call.id), None)
    if isinstance(event, JobEnd):
        jobs.pop(moment.digest(event.call_id), None)
    elif moment.prompt:  # an interrupted command never gets its result
        moment.session.jobs = {job: bears for job, bears in jobs.items() if not bears}
    elif isinstance(event, Stop):
        moment.awaits_job = awaits_job(moment.session, event)
        if moment.is_main and not event.background_work:
            jobs.clear()
    while len(jobs) > MOST_JOBS:
        del jobs[next(iter(jobs))]
