"""`pua flavor [NAME]`"""

import argparse

from pua.commands.caller import Caller, Output
from pua.config import save_setting
from pua.faults import UserError
from pua.record.routes import current_flavor
from pua.wording import Text

PINNED = Text(
    "Pinned: {name}. `pua flavor auto` lets the task choose.", "已固定：{name}。用 `pua flavor auto` 改回按任务选择。"
)
ROUTED = Text(
    "The task chooses the flavor. `pua flavor NAME` pins one.", "味道按任务自动选择。用 `pua flavor 名称` 固定。"
)
UNKNOWN = Text(
    "There is no flavor {name!r}. Choose auto or one of: {names}", "没有名为 {name!r} 的味道。可选 auto 或：{names}"
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", help="the persona to pin for all sessions, or `auto`")


def run(args: argparse.Namespace, caller: Caller) -> Output:
    from pua.voice.cast import Personas

    personas, language = Personas(caller.engine.home), caller.language
    if args.name:
        chosen = "auto" if args.name.lower() == "auto" else personas.resolve(args.name)
        if chosen is None:
            raise UserError(UNKNOWN(language, name=args.name[:40], names=", ".join(personas.names())))
        save_setting(caller.engine.home, "flavor", chosen)
    pinned, row = personas.resolve(caller.settings.flavor), caller.find_session()
    current = pinned or (current_flavor(row.state.main) if row else None)
    flavors = {name: personas.get(name, language).words["flavor"] for name in personas.names()}
    lines = [
        f"{'*' if name == current else ' '} {flavor['icon']} {name:10} {flavor['name']}: {flavor['methodology']}"
        for name, flavor in flavors.items()
        if not args.name or name == pinned
    ]
    lines += personas.problems()
    heading = PINNED(language, name=pinned) if pinned else ROUTED(language)
    listed = [{"id": name, "aliases": personas.aliases(name), **flavor} for name, flavor in flavors.items()]
    return Output("\n".join([heading, *lines]), {"flavor": pinned or "auto", "current": current, "flavors": listed})
