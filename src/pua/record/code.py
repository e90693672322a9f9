"""A hash of the code as the agents' calls have left it. An undo, a stash and a revert come back to an earlier one.

A file's state is the sum of the keyed hashes of the lines put in, less those taken out, and is 0 while it is untouched.
"""

from collections.abc import Callable

from msgspec import Struct

from pua.record.entries import Hash
from pua.signals.facts import CUT, Change, DeedName

MODULUS = 2**56
MOST_FILES = 100
MOST_STASHES = 3
MOST_COPIES = 8
UNNAMED = 0  # stands for the files that a command does not name, and for those beyond the limit


class Code(Struct, omit_defaults=True):
    files: dict[Hash, Hash] = {}
    committed: dict[Hash, Hash] = {}
    stashes: list[dict[Hash, Hash]] = []  # what each took out of each file
    copies: dict[Hash, Hash] = {}  # the state of the file that each backup was made of
    is_old: bool = False  # the agent's work is stashed, reverted or on another branch
    unseen: int = 0  # changes whose text no call showed

    @property
    def hash(self) -> Hash:
        return sum(self.files.values()) % MODULUS


def follow_change(code: Code, change: Change, name: Callable[[str], Hash], digest: Callable[[str], Hash]) -> None:
    file = name(change.path) if change.path else UNNAMED
    if change.kind in ("prose", "scratch"):
        if change.action == "copy":
            code.copies = dict([*code.copies.items(), (file, code.files.get(name(change.source), 0))][-MOST_COPIES:])
        return
    if change.effect in ("cosmetic", "debug") or change.action == "stash":
        return
    before = code.hash
    if change.action == "revert":
        _revert(code, file)
    else:
        state = _find_state(code, file, change, name(change.source), digest)
        place = _find_place(code, file)
        code.files[place] = (state if place == file else state + code.files.get(UNNAMED, 0)) % MODULUS
    if code.hash != before:
        code.is_old = change.action == "revert" or code.hash == sum(code.committed.values()) % MODULUS


def follow_deed(code: Code, deed: DeedName) -> None:
    if deed == "commit":
        code.committed = dict(code.files)
    elif deed == "stash":
        work = {file: (state - code.committed.get(file, 0)) % MODULUS for file, state in code.files.items()}
        code.stashes = [*code.stashes, work][-MOST_STASHES:]
        code.files, code.is_old = dict(code.committed), True
    elif deed == "unstash":
        for file, change in (code.stashes.pop() if code.stashes else {}).items():
            place = _find_place(code, file)
            code.files[place] = (code.files.get(place, 0) + change) % MODULUS
        code.is_old = False
    elif deed == "switch":  # there and back again, unless a stash has already put the work aside
        code.is_old = bool(code.stashes) or not code.is_old


def _find_place(code: Code, file: Hash) -> Hash:
    return file if file in code.files or len(code.files) < MOST_FILES else UNNAMED


def _revert(code: Code, file: Hash) -> None:
    if file == UNNAMED:
        code.files = dict(code.committed)
    elif file in code.files:
        code.files[file] = code.committed.get(file, 0)


def _find_state(code: Code, file: Hash, change: Change, source: Hash, digest: Callable[[str], Hash]) -> Hash:
    if change.action == "copy" and source in code.copies:
        return code.copies[source]
    if change.action == "remove":
        return 0 if file in code.files and file not in code.committed else digest(f"{file} removed")
    if CUT in change.added or not (change.added or change.removed):
        code.unseen += 1
        return code.files.get(file, 0) + digest(f"unseen {code.unseen}")
    if change.action == "write":
        return digest("\n".join((str(file), *change.added)))
    added, removed = (sum(digest(f"{file} {line}") for line in lines) for lines in (change.added, change.removed))
    return code.files.get(file, 0) + added - removed
