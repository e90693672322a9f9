"""`pua mute [off]`"""

import argparse

from pua.commands.caller import Caller, Output
from pua.wording import Text

MUTED = Text(
    "Session {session} is muted. `pua mute off` undoes that.",
    "会话 {session} 已静音。用 `pua mute off` 恢复。",
)
UNMUTED = Text("Session {session} is no longer muted.", "会话 {session} 已取消静音。")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("switch", nargs="?", choices=("on", "off"), default="on", help="`off` lets pua speak again")


def run(args: argparse.Namespace, caller: Caller) -> Output:
    with caller.engine.sessions.editing(caller.require_session()) as row:
        row.state.muted = args.switch == "on"
    text = MUTED if row.state.muted else UNMUTED
    left = caller.describe_terms_left() if row.state.muted else ""
    return Output(text(caller.language, session=row.label) + left, {"session": row.label, "muted": row.state.muted})
