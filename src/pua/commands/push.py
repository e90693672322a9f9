"""`pua push [NUMBER|ID|TONE] [--rounds N]`. In a chat, the word `push` can be left out."""

import argparse
import re

from pua.commands.caller import Caller, Output
from pua.commands.grammar import BadValue, number_up_to
from pua.commands.live import add_session_option, find_live_session
from pua.receipts.live.experiments import add_experiment
from pua.receipts.live.state import Experiment, ReceiptBatch
from pua.receipts.live.steps import take_hosts_word
from pua.receipts.phrases import PHRASES, find_phrases
from pua.receipts.recording import cancel_push, deliver_push, new_experiment, repeat_push
from pua.receipts.replies import word_push
from pua.receipts.windows import DEFAULT_WINDOW, LONGEST_WINDOW
from pua.record.routes import current_flavor
from pua.wording import Text

# Phones turn `--` into a dash.
ROUNDS = r"(?:--|—|–)rounds"
PUSH_LINE = (
    rf"(?s)(?:push(?:\s+|$))?(?:(?![-—–][-a-z])(\S+)(?:\s+|$))?((?:(?:{ROUNDS}(?:[=\s]+\S+)?|--json)(?:\s+|$))*)(\S*)"
)
NUMBER = r"[-+]?\d+(?:\.\d*)?"
QUEUED = Text(
    "Queued for session {session}: “{text}” It goes out at that session's next event; an idle agent is not woken.",
    "已为会话 {session} 排队：「{text}」将在该会话的下一个事件送达；不会唤醒空闲的 agent。",
)
NO_PHRASE = Text(
    "Choose a phrase by a number from 1 to {most}, or by an id or tone from `pua list`.",
    "请用 1 到 {most} 的编号，或 `pua list` 里的 id 或语气来选话术。",
)
SUPERSEDED = Text("Experiment {id} is cancelled.", "实验 {id} 已取消。")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("phrase", nargs="?", type=_choice, default="", help="a number, id or tone from `pua list`")
    parser.add_argument(
        "--rounds",
        type=number_up_to(LONGEST_WINDOW, "--rounds"),
        default=DEFAULT_WINDOW,
        metavar="N",
        help=f"steps in each window, 1-{LONGEST_WINDOW} (default {DEFAULT_WINDOW})",
    )
    add_session_option(parser)


def read_push(line: str) -> list[str] | None:
    """The arguments, if a chat's line is a push, be it with a bad number. None if it is something else."""
    found = re.fullmatch(PUSH_LINE, line) if len(line) < 100 else None
    if found is None:
        return None
    choices = [word for word in (found[1], found[3]) if word]
    if len(choices) > 1 or not all(find_phrases(word) or re.fullmatch(NUMBER, word) for word in choices):
        return None
    words = [*choices, *re.sub(ROUNDS, "--rounds", found[2]).split()]
    return [*words, ""] if words[-1:] == ["--rounds"] else words  # so that a missing value is told the range too


def run(args: argparse.Namespace, caller: Caller) -> Output:
    engine, language, source = caller.engine, caller.language, caller.source
    request = engine.sessions.digest(caller.request_id) if caller.request_id else 0
    was_off = caller.settings.mode == "off"
    with (
        engine.sessions.editing(find_live_session(caller, args.session)) as row,
        engine.receipts.editing(row.id, row.host) as batch,
    ):
        if repeat_push(batch, request) and batch.sent:
            push = batch.sent
        else:
            if was_off and not batch.windows.is_open:  # steps have gone unseen since these
                batch.windows.agents.clear()
            push = _open(batch, args, caller, current_flavor(row.state.main))
            if source:
                take_hosts_word(batch, batch.windows.main, row.state.main, source.working)
                deliver_push(batch, row.state.main, push, request)
    engine.receipts.write_out()
    reply = word_push(push)
    text = reply.to_user if source else QUEUED(language, session=row.label, text=push.phrase and push.phrase.text)
    cancelled = [SUPERSEDED(language, id=receipt.id) for receipt in batch.receipts if receipt.state == "cancelled"]
    data = {"id": push.id, "session": row.label, "phrase": push.phrase, "rounds": push.rounds, "queued": not source}
    return Output("\n".join([text, *cancelled]), data, to_model=reply.to_model if source else "")


def _open(batch: ReceiptBatch, args: argparse.Namespace, caller: Caller, flavor: str) -> Experiment:
    cancel_push(batch)
    entries = find_phrases(args.phrase)
    entry = entries[caller.engine.receipts.next_turn(args.phrase) % len(entries)]
    language, pinned = caller.language, caller.settings.flavor
    push = new_experiment(
        "push", language, pinned, flavor, phrase=entry.phrase(language), rounds=args.rounds, asks=entry.asks
    )
    add_experiment(batch.windows.main, push)
    batch.windows.ended = False
    return push


def _choice(word: str) -> str:
    choice = str(int(word)) if word.isdecimal() and len(word) < 10 else word.lower()
    if not find_phrases(choice):
        raise BadValue(NO_PHRASE, most=len(PHRASES))
    return choice
