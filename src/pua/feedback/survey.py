"""Rate, show the bundle, send it. A chat command that is slow gets retried, so each of these is safe to repeat."""

import json
import time
from pathlib import Path

from pua.events import Source
from pua.feedback.log import append_feedback, mark_uploaded
from pua.record.counts import Answer, Share, Survey
from pua.record.state import Session
from pua.record.tally import read_trail
from pua.store.sessions import SessionRow, Sessions
from pua.wording import Text

RETRY_SECONDS = 30  # the same answer within this time is the same command again
OUTCOME_WAIT_SECONDS = 4
POLL_SECONDS = 0.05


class OutOfOrder(Exception):
    def __init__(self, text: Text) -> None:
        self.text = text


UNRATED = Text("Rate first: `pua survey RATING`.", "请先评价：`pua survey 评价`。")
UNSEEN = Text(
    "Nothing was sent. See the bundle and its address first: `pua survey share`.",
    "没有发送。请先用 `pua survey share` 查看内容和地址。",
)


class Feedback:
    def __init__(self, home: Path, sessions: Sessions, session: Source | SessionRow) -> None:
        self._home, self._sessions, self._session = home, sessions, session

    def rate(self, rating: str, summary: str, flavor: str) -> None:
        now, words = time.time(), self._sessions.digest(f"{rating} {summary}")
        with self._sessions.editing(self._session) as row:
            state, last = row.state, row.state.survey.answer
            if last and last.words == words and now - last.time < RETRY_SECONDS:
                return
            fields = {"rating": rating, "pua_count": state.interventions, "level": f"L{state.tally.peak_level}"}
            append_feedback(self._home, now, fields | {"flavor": flavor, "task_summary": summary or state.main.task})
            state.survey = Survey(answer=Answer(now, rating, words))

    def show(self, url: str) -> Share:
        """Keeps the bundle, so that what is sent is what was shown however the session goes on."""
        with self._sessions.editing(self._session) as row:
            survey = row.state.survey
            if survey.answer is None:
                raise OutOfOrder(UNRATED)
            share = survey.share
            in_flight = share and share.status == "sending" and time.time() - share.since < RETRY_SECONDS
            if share is None or not (in_flight or share.status == "sent"):
                share = survey.share = Share(_bundle(row.state, survey.answer), self._sessions.digest(url))
            return share

    def send(self, url: str) -> Share:
        from pua.feedback.upload import parse_address, post

        address = parse_address(url)
        with self._sessions.editing(self._session) as row:
            share, answer = row.state.survey.share, row.state.survey.answer
            if not (share and answer) or (share.status != "sent" and share.address != self._sessions.digest(url)):
                raise OutOfOrder(UNSEEN)
            is_first = share.status == "shown"
            if is_first:
                share.status, share.since = "sending", time.time()
        if not is_first:
            return self._await_outcome(share)
        share.problem = post(address, share.bundle)
        share.status = "failed" if share.problem else "sent"
        with self._sessions.editing(self._session) as row:
            if row.state.survey.answer == answer:
                row.state.survey.share = share
            if not share.problem:
                mark_uploaded(self._home, answer.time)
        return share

    def _await_outcome(self, share: Share) -> Share:
        while share.status == "sending" and time.time() < share.since + OUTCOME_WAIT_SECONDS:
            time.sleep(POLL_SECONDS)
            with self._sessions.editing(self._session) as row:
                share = row.state.survey.share or share
        return share


def _bundle(session: Session, answer: Answer) -> str:
    """Only numbers and our own words: not the summary, and not a flavor's name, which the user may have made up."""
    return json.dumps(
        {
            "rating": answer.rating,
            "task": session.main.task,
            "pua_count": session.interventions,
            "peak_level": session.tally.peak_level,
            "peak_failures": session.tally.peak_failures,
            "calls": read_trail(session.tally.trail),
        }
    )
