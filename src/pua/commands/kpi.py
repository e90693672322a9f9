"""`pua kpi`"""

import argparse

from pua.commands.caller import NO_SESSION, Caller, Output
from pua.commands.status_boxes import open_boxes
from pua.record.kpi import compute_kpi
from pua.wording import Text

HEADING = Text(
    "Session {session}; marks that earned credit: {credits}.", "会话 {session}；获得认可的标记：{credits} 个。"
)


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(args: argparse.Namespace, caller: Caller) -> Output:
    row = caller.find_session()
    if row is None:
        return Output(NO_SESSION(caller.language), {"session": None})
    kpi, boxes = compute_kpi(row.state.tally), open_boxes(caller, row.state)
    data = {"session": row.label, "credits": row.state.tally.credits}
    text = f"{HEADING(caller.language, **data)}\n{boxes.kpi(kpi)}"
    return Output(text, {**data, **kpi.scores, "total": kpi.total, "label": boxes.label(kpi)})
