"""The running session that a push is for."""

import argparse
from datetime import datetime
from pathlib import Path

from pua.commands.caller import Caller
from pua.commands.grammar import IN_CHAT
from pua.events import Source
from pua.faults import UserError
from pua.store.sessions import SessionRow
from pua.wording import Text

NONE = Text("No supervised session is running in this directory.", "这个目录下没有正在运行的受监督会话。")
UNSEEN = Text(
    "In the mode `off` no session is seen, so use /pua in its chat.", "`off` 模式下看不到会话，请在对话里用 /pua。"
)
CHOOSE = Text("Name one of the sessions running here with --session:", "请用 --session 指定这里正在运行的会话之一：")
SHELL_ONLY = Text(
    "--session is for a shell; a chat acts on its own session.", "--session 只用于 shell；对话只作用于自己的会话。"
)


def add_session_option(parser: argparse.ArgumentParser) -> None:
    purpose = argparse.SUPPRESS if parser.prog.startswith(IN_CHAT) else "one of several live sessions"
    parser.add_argument("--session", default="", metavar="ID", help=purpose)


def find_live_session(caller: Caller, label: str) -> Source | SessionRow:
    if caller.source:
        if label:
            raise UserError(SHELL_ONLY(caller.language))
        return caller.require_session()
    engine = caller.engine
    near = engine.sessions.near(Path.cwd()) if engine.database.path.exists() else []
    live = [row for row in near if engine.receipts.is_live(row.id)]
    chosen = [row for row in live if row.label.startswith(label)]
    if len(chosen) == 1:
        return chosen[0]
    lines = [f"  {row.label}  {row.host}  {datetime.fromtimestamp(row.updated).astimezone():%H:%M:%S}" for row in live]
    heading = CHOOSE if live else UNSEEN if caller.settings.mode == "off" else NONE
    raise UserError("\n".join([heading(caller.language), *lines]))
