"""One call of `pua plan`, from the pool file to the JSON object and the log."""

import json
import os
from hashlib import sha256
from pathlib import Path
from typing import Any

from pua.plan.blocks import Problem
from pua.plan.directives import AT_LINE, DIRECTIVES, PROBLEMS
from pua.plan.log import Entry, open_log
from pua.plan.pool import Pool, read_pool
from pua.plan.selection import History, Move, choose_rank
from pua.plan.slots import DIMENSIONS
from pua.wording import Language

SIZE_LIMIT = 1_000_000
LONGEST_REASON = 500
EXIT_CODES = {"A": 0, "B": 2, "CLARIFY": 3, "VIOLATION": 4}

Answer = dict[str, Any]


class Selector:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._id = _hash(os.path.realpath(path))
        self._language: Language = "en"

    def answer(self, move: Move, reason: str = "") -> Answer:
        try:
            pool = self._read()
        except FileNotFoundError:
            return self._logged(self._say("B", "no_file"))
        except Problem as problem:
            return self.refuse(problem)
        if pool is None:
            return self._logged(self._say("CLARIFY", "no_blocks"))
        try:
            with open_log() as log:
                answer = self._select(pool, log.history(self._id), move)
                log.append(self._entries(answer, pool, move, reason))
                return answer
        except OSError as error:  # as in a sandbox: with no record to hold the caller to, take its word
            return _unrecorded(self._select(pool, History(None, (move.rank or 1) - 1), move), error)

    def refuse(self, problem: Problem) -> Answer:
        return self._logged(self._violation(problem))

    def word(self, outcome: str, **details: object) -> str:
        return DIRECTIVES[outcome](self._language, **details)

    def _read(self) -> Pool | None:
        try:
            with self._path.open("rb") as file:
                content = file.read(SIZE_LIMIT + 1)
            if len(content) > SIZE_LIMIT:
                raise Problem("too_large")
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise Problem("encoding", error.object.count(b"\n", 0, error.start) + 1) from None
        except FileNotFoundError:
            raise
        except OSError as error:
            raise Problem("unreadable", cause=error.strerror) from None
        if "\0" in text:
            raise Problem("encoding", 1)
        self._language = "zh" if any("一" <= char <= "鿿" for char in text[:2000]) else "en"
        return read_pool(text)

    def _select(self, pool: Pool, history: History, move: Move) -> Answer:
        plans = len(pool.ranking)
        try:
            rank = choose_rank(plans, _fingerprint(pool), history, move)
        except Problem as problem:
            return self._violation(problem)
        lists = {
            "ranking": [plan._asdict() for plan in pool.ranking],
            "filtered": [slot._asdict() for slot in pool.filtered],
        }
        if rank <= plans:
            chosen = pool.ranking[rank - 1]._asdict()
            return {"verdict": "A", "chosen": chosen, **lists, "directive": self.word("chosen", **chosen)}
        all_failed = history.failures + (move.failed and move.rank == plans) >= plans
        outcome = "all_filtered" if not plans else "exhausted" if all_failed else "past_end"
        return self._say("B", outcome, plans=plans) | lists

    def _say(self, verdict: str, outcome: str, **details: object) -> Answer:
        return {"verdict": verdict, "outcome": outcome, "directive": self.word(outcome, **details)}

    def _violation(self, problem: Problem) -> Answer:
        text = AT_LINE(self._language, line=problem.line) if problem.line else ""
        text += PROBLEMS[problem.code](self._language, names=", ".join(DIMENSIONS), **problem.details)
        return {"verdict": "VIOLATION", "outcome": problem.code, "line": problem.line, "directive": text}

    def _entries(self, answer: Answer, pool: Pool, move: Move, reason: str) -> list[Entry]:
        entry = self._entry(answer) | {"filtered": [slot.dimension for slot in pool.filtered]}
        if chosen := answer.get("chosen"):
            summary = {key: chosen[key] for key in ("rank", "slot", "dimension", "score")}
            entry |= {"fingerprint": _fingerprint(pool), "chosen": summary}
        if not (move.failed and answer["verdict"] != "VIOLATION" and (move.rank or 0) <= len(pool.ranking)):
            return [entry]
        from pua.redaction import redact

        plans = "\n".join(text for plan in pool.ranking for text in (*plan.steps, plan.verify))
        reason = redact(reason, plans, LONGEST_REASON)
        return [{"event": "plan_fail", "pool": self._id, "rank": move.rank, "reason": reason}, entry]

    def _entry(self, answer: Answer) -> Entry:
        outcome = answer.get("outcome", "chosen")
        return {"event": "plan_select", "pool": self._id, "verdict": answer["verdict"], "outcome": outcome}

    def _logged(self, answer: Answer) -> Answer:
        try:
            with open_log() as log:
                log.append([self._entry(answer)])
        except OSError as error:
            return _unrecorded(answer, error)
        return answer


def _unrecorded(answer: Answer, error: OSError) -> Answer:
    return answer | {"warning": f"the log cannot be written ({error.strerror}), so nothing is recorded"}


def _fingerprint(pool: Pool) -> str:
    """A hash of what the plans say, so that saving the file another way changes nothing."""
    return _hash(json.dumps(pool.ranking))


def _hash(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
