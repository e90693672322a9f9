"""`pua off`"""

import argparse

from pua.commands.caller import Caller, Output
from pua.commands.live import add_session_option, find_live_session
from pua.receipts.recording import cancel_push
from pua.wording import Text

CANCELLED = Text("Experiment {id} is cancelled, and will not be ranked.", "实验 {id} 已取消，不参与排行。")
NONE = Text("No experiment is open.", "没有进行中的实验。")
STILL_ON = Text(
    "The mode is unchanged. To turn pua off, use /pua:off, or `pua mode off` in a shell.",
    "模式未变。要关闭 pua，请用 /pua:off，或在 shell 里用 `pua mode off`。",
)


def configure(parser: argparse.ArgumentParser) -> None:
    add_session_option(parser)


def run(args: argparse.Namespace, caller: Caller) -> Output:
    engine, language, cancelled = caller.engine, caller.language, None
    if any(experiment.phrase for experiment in engine.receipts.open_experiments()):
        session = find_live_session(caller, args.session)
        with engine.sessions.editing(session) as row, engine.receipts.editing(row.id, row.host) as batch:
            cancelled = batch.windows.push and batch.windows.push.id
            cancel_push(batch)
        engine.receipts.write_out()
    text = CANCELLED(language, id=cancelled) if cancelled else NONE(language)
    return Output(f"{text} {STILL_ON(language)}", {"cancelled": cancelled})
