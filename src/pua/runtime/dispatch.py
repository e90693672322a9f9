"""One hook payload in, the host's output out. The server and the client both end here."""

import re

import msgspec

from pua.engine import Engine
from pua.events import ChatCommand, Event, Prompt, Reply, Source
from pua.faults import UserError, log_fault
from pua.hosts import Heard, load_host
from pua.limits import PAYLOAD_LIMIT
from pua.runtime.notices import find_notice
from pua.safe_json import mend_escapes
from pua.store.failures import DatabaseReplaced

PANEL = "panel"  # in a host's place: a query of the receipts' view, which that host shows behind its own login


class HostSideOnly(Exception):
    """The event needs the session's directory and environment, which the server does not have."""


def leave_to_client() -> None:
    raise HostSideOnly


def dispatch(engine: Engine, host_name: str, payload: bytes, request_id: str = "", mode: str = "") -> bytes:
    """Raises only `HostSideOnly`. After a fault the model gets nothing, the user one line, and the log the cause."""
    try:
        if host_name == PANEL:
            return _answer_panel(engine, payload)
        host, text = load_host(host_name), _decode(payload)
        reply = _answer_all(engine, host_name, host.translate(text), request_id, mode or None)
        return b"" if reply == Reply() else host.respond(text, reply)
    except HostSideOnly:
        raise
    except Exception as error:
        log_fault(engine.home, f"{host_name} hook", error)
        return b""


def _answer_panel(engine: Engine, payload: bytes) -> bytes:
    from pua.panel.query import answer_query

    return msgspec.json.encode(answer_query(engine, msgspec.json.decode(payload, type=dict[str, str])))


def _decode(payload: bytes) -> str:
    if len(payload) > PAYLOAD_LIMIT:
        raise UserError(f"a payload over {PAYLOAD_LIMIT // 2**20} MiB was ignored")
    return mend_escapes(payload.decode("utf-8-sig", "replace"))


def _answer_all(engine: Engine, host_name: str, heard: list[Heard], request_id: str, mode: str | None) -> Reply:
    replies, fault = [], None
    try:
        for index, (source, event) in enumerate(heard):
            replies.append(_answer(engine, source, event, request_id and f"{request_id}/{index}", mode))
    except HostSideOnly:
        raise
    except Exception as error:
        log_fault(engine.home, f"{host_name} hook", error)
        replies, fault = [], error
    try:
        if heard and not (isinstance(heard[-1][1], Prompt) and _bare_command(heard[-1][1])):
            replies.append(Reply(to_user=find_notice(engine, heard[-1], mode, fault)))
    except Exception as error:  # it must not cost the answer
        log_fault(engine.home, "notice", error)
    return _merge(replies)


def _answer(engine: Engine, source: Source, event: Event | ChatCommand, request_id: str, mode: str | None) -> Reply:
    if isinstance(event, Prompt):
        event = _bare_command(event) or event
    if isinstance(event, ChatCommand):
        from pua.commands.chat import run_chat  # rare, and slow to import

        return run_chat(engine, source, event, mode, request_id)
    try:
        return engine.handle(source, event, request_id=request_id, mode=mode)
    except DatabaseReplaced:
        return engine.handle(source, event, request_id=request_id, mode=mode)


def _bare_command(prompt: Prompt) -> ChatCommand | None:
    """`pua status` or `$pua status`, for hosts that have no slash commands or hold them back."""
    bare = re.fullmatch(r"\$?pua(?:\s+(.*))?", prompt.text.strip(), re.DOTALL)
    if bare is None:
        return None
    from pua.commands.chat import is_command

    line = bare[1] or ""
    return ChatCommand(line) if is_command(line) else None


def _merge(replies: list[Reply]) -> Reply:
    return Reply(
        to_model="\n\n".join(reply.to_model for reply in replies if reply.to_model),
        to_user="\n".join(reply.to_user for reply in replies if reply.to_user),
        hold=any(reply.hold for reply in replies),
    )
