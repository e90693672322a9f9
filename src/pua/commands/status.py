"""`pua status`"""

import argparse
from typing import Any

from pua.commands.caller import NO_SESSION, Caller, Output
from pua.commands.mode import describe_mode
from pua.commands.status_boxes import draw_standing
from pua.config import load_config
from pua.engine.mistakes import find_mistakes
from pua.receipts.live.experiments import describe_open
from pua.receipts.wording.receipt import format_experiment
from pua.record.ledger import Ledger
from pua.store.sessions import SessionRow
from pua.wording import Text

SESSION = Text(
    "Session {session} ({host}): level L{level}, failed attempts {failures}, interventions {interventions}.",
    "会话 {session}（{host}）：等级 L{level}，连续失败 {failures} 次，已干预 {interventions} 次。",
)
REMARKS = {
    "pattern": Text("Pattern: {pattern}.", "失败模式：{pattern}。"),
    "unchecked": Text("No check has passed since the last code change.", "上次改代码之后还没有检查通过。"),
    "checks_waived": Text("You waived checks for this session.", "你已免除本会话的检查。"),
    "muted": Text("Muted; `pua mute off` undoes that.", "已静音；用 `pua mute off` 恢复。"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(args: argparse.Namespace, caller: Caller) -> Output:
    language, row = caller.language, caller.find_session()
    config = load_config(caller.engine.home, caller.mode_override)
    mistakes = [mistake.unfilled(language) for mistake in find_mistakes(caller.engine.home, config)]
    data: dict[str, Any] = {"mode": config.settings.mode, "session": None, "experiment": None, "mistakes": mistakes}
    heading = [describe_mode(caller), *mistakes]
    if row is None:
        return Output("\n".join([*heading, NO_SESSION(language)]), data)
    data |= _summarise(row)
    remarks = [remark(language, **data) for key, remark in REMARKS.items() if data[key]]
    caller.engine.receipts.flush()
    if (windows := caller.engine.receipts.live_windows(row.id)) and windows.push:
        data["experiment"] = describe_open(row.host, windows.push)
        remarks.append(format_experiment(data["experiment"], language))
    remarks += draw_standing(caller, row.state)
    return Output("\n".join([*heading, SESSION(language, **data), *remarks]), data)


def _summarise(row: SessionRow) -> dict[str, Any]:
    session = row.state
    streak = session.main.worst_streak
    return {
        "session": row.label,
        "host": row.host,
        "level": streak.level,
        "failures": streak.failures,
        "pattern": streak.pattern,
        "unchecked": bool(Ledger(session.main).unchecked_edits),
        "checks_waived": session.checks_waived,
        "muted": session.muted,
        "interventions": session.interventions,
    }
