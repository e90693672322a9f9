"""Look a lesson up before the rules run, and file one after."""

from pathlib import Path

from pua.contracts.checkouts import find_git_folder, find_top
from pua.events import Event, Lesson, Step, Stop
from pua.record.digest import Digest
from pua.record.entries import Hash
from pua.record.state import Agent, Session
from pua.signals.markers import read_lesson
from pua.signals.reading import Reading
from pua.store.lessons import Lessons

LONGEST_LESSON = 400


def recall_lesson(reading: Reading, cwd: str, lessons: Lessons, digest: Digest) -> Lesson | None:
    for read in reading.calls:
        if failure := read.facts.failure:
            return lessons.find(identify_repository(cwd, digest), digest(failure.identity))
    return None


def file_lesson(event: Event, session: Session, agent: Agent, cwd: str, lessons: Lessons, digest: Digest) -> None:
    if agent.lesson_due and isinstance(event, Step | Stop) and (text := read_lesson(event.text)):
        from pua.voice.quoting import quote

        due, agent.lesson_due = agent.lesson_due, None
        commands = [call.command for call in event.calls] if isinstance(event, Step) else []
        text = quote(text, LONGEST_LESSON, "\n".join([event.text, *commands]))  # the rest may name what it repeats
        lesson = lessons.add(identify_repository(cwd, digest), due.errors, due.failures, text)
        session.offered_lessons.append(lesson)  # this session knows it already


def identify_repository(cwd: str, digest: Digest) -> Hash:
    """A repository's worktrees share its git directory. Outside of one, the directory stands for itself."""
    directory = Path(cwd).resolve() if cwd else Path("/")
    top = find_top(directory)
    return digest(str(find_git_folder(top) if top else directory))
