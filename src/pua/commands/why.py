"""`pua why`"""

import argparse
from datetime import datetime

from pua.commands.caller import NO_SESSION, Caller, Output
from pua.config import CONFIG_NAME
from pua.rules.messages import row_of
from pua.weights.features import FEATURES
from pua.wording import Style, Text

NOTHING = Text("pua has not spoken in this session.", "pua 在这个会话里还没有发言。")
WITHHELD = Text(" (not sent: muted, or in watch mode)", "（未发送：已静音或处于 watch 模式）")
HELD_OUT = Text(" (withheld: the holdout drew it for comparison)", "（未发送：被 holdout 抽中留作对照）")
EXPLANATION = Text(
    "{time} {notice}\nRule: {trigger}. {rule}\nFacts: {facts}\nTo turn it off: {way_out}",
    "{time} {notice}\n规则：{trigger}。{rule}\n事实：{facts}\n关闭方法：{way_out}",
)
WEIGHED = Text("What weighed most: {features}.", "分量最重的依据：{features}。")
WAY_OUT = Text(
    '`pua mute` for this session, or "disabled": ["{message}"] in {config}.',
    '本会话用 `pua mute`，或在 {config} 里写 "disabled": ["{message}"]。',
)
WAY_OUT_OF_TERMS = Text(
    "`/pua loop cancel` or `/pua contract clear`, in the chat.",
    "在对话里输入 `/pua loop cancel` 或 `/pua contract clear`。",
)


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(args: argparse.Namespace, caller: Caller) -> Output:
    language, row = caller.language, caller.find_session()
    last = row.state.last_intervention if row else None
    if last is None:
        return Output((NOTHING if row else NO_SESSION)(language), {"trigger": None})
    decision, time = last.decision, datetime.fromtimestamp(last.time).astimezone()
    facts = {"level": decision.level, "pattern": decision.pattern, **decision.facts}
    weighed = [FEATURES[name](language) for name in decision.facts.get("weighed", ()) if name in FEATURES]
    shown = {name: value for name, value in facts.items() if value and name != "weighed"}
    way_out = WAY_OUT_OF_TERMS if row_of(decision).is_binding else WAY_OUT
    text = EXPLANATION(
        language,
        time=f"{time:%Y-%m-%d %H:%M}",
        notice=caller.engine.speaker.speak(decision, Style(language, caller.settings.flavor)).to_user
        + ("" if last.delivered else (HELD_OUT if last.withheld else WITHHELD)(language)),
        trigger=decision.trigger,
        rule=row_of(decision).trigger.explanation(language),
        facts=", ".join(name if value is True else f"{name} {value}" for name, value in shown.items()) or "-",
        way_out=way_out(language, message=decision.message, config=caller.engine.home / CONFIG_NAME),
    )
    if weighed:
        text += "\n" + WEIGHED(language, features="; ".join(weighed))
    when = time.isoformat(timespec="seconds")
    fate = {"delivered": last.delivered, "withheld": last.withheld}
    return Output(text, {"trigger": decision.trigger, "message": decision.message, "time": when, **fate, **facts})
