"""`pua mode [NAME]`"""

import argparse

from pua.commands.caller import Caller, Output
from pua.config import save_setting
from pua.settings import MODES
from pua.wording import Text

MEANINGS = {
    "off": Text("pua does nothing", "pua 不做任何事"),
    "watch": Text("pua judges and records, but says and holds nothing", "pua 只判断和记录，不发言也不拦截"),
    "auto": Text("pua speaks only when a trigger fires", "pua 只在触发时发言"),
    "on": Text("pua applies the whole method from the start", "pua 从一开始就启用整套方法"),
}
MODE = Text("Mode: {mode} ({meaning}).", "模式：{mode}（{meaning}）。")
OVERRIDDEN = Text(" PUA_MODE sets it for this run.", "本次运行由 PUA_MODE 指定。")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", type=str.lower, choices=MODES, help="the mode to set, for all sessions")


def run(args: argparse.Namespace, caller: Caller) -> Output:
    if args.name:
        save_setting(caller.engine.home, "mode", args.name)
    left = caller.describe_terms_left() if caller.settings.mode in ("off", "watch") else ""
    return Output(describe_mode(caller) + left, {"mode": caller.settings.mode})


def describe_mode(caller: Caller) -> str:
    mode, language = caller.settings.mode, caller.language
    text = MODE(language, mode=mode, meaning=MEANINGS[mode](language))
    return text + OVERRIDDEN(language) if (caller.mode_override or "").strip().lower() == mode else text
