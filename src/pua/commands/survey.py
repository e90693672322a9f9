"""`pua survey [RATING [SUMMARY…] | share | send]`"""

import argparse

from pua.commands.caller import Caller, Output
from pua.config import CONFIG_NAME
from pua.faults import UserError
from pua.feedback.log import FEEDBACK_NAME
from pua.feedback.survey import Feedback, OutOfOrder
from pua.record.routes import current_flavor
from pua.voice.quoting import printable, quote
from pua.wording import Text

LONGEST_SUMMARY = 200
RATINGS = {
    "useful": ("1", "useful", "很有用"),
    "so-so": ("2", "so-so", "soso", "一般般"),
    "no effect": ("3", "no effect", "no-effect", "没感觉", "沒感覺"),
}
QUESTION = Text(
    "Did pua help? `pua survey RATING [summary]`, with 1 useful, 2 so-so or 3 no effect. It stays on this machine.",
    "pua 帮上忙了吗？`pua survey 评价 [任务摘要]`，评价为 1 很有用、2 一般般或 3 没感觉。只保存在本机。",
)
SAVED = Text(
    "Saved in {path}. `pua survey share` shows what you could share, and sends nothing.",
    "已保存到 {path}。`pua survey share` 只展示可分享的内容，不会发送。",
)
SHOWN = Text(
    "Nothing has been sent. `pua survey send` uploads exactly this to {url}:",
    "尚未发送。`pua survey send` 会把以下内容原样上传到 {url}：",
)
NO_URL = Text(
    "Nothing has been sent, and nothing can be until you set feedback_url in {path}.",
    "尚未发送；在 {path} 里设置 feedback_url 之后才能上传。",
)
OUTCOMES = {
    "sent": Text("The bundle was uploaded.", "已上传。"),
    "sending": Text("The upload began, and its outcome is not known yet.", "上传已开始，结果还不清楚。"),
    "failed": Text(
        "The upload failed: {problem}. To try again, start from `pua survey share`.",
        "上传失败：{problem}。要重试，请从 `pua survey share` 开始。",
    ),
}


class _ReadAnswer(argparse.Action):
    """Done while parsing, so that a sentence which starts with "survey" is not taken for this command."""

    def __call__(
        self, parser: argparse.ArgumentParser, args: argparse.Namespace, words: object, _: str | None = None
    ) -> None:
        assert isinstance(words, list)
        args.answer, args.summary = " ".join(words), ""
        if args.answer in ("", "share", "send"):
            return
        for rating, spellings in RATINGS.items():
            for length in (1, 2):
                if " ".join(words[:length]).lower() in spellings:
                    args.answer, args.summary = rating, " ".join(words[length:])
                    return
        parser.error("the rating is 1 (useful, 很有用), 2 (so-so, 一般般) or 3 (no effect, 没感觉)")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("answer", nargs="*", action=_ReadAnswer, help="a rating and a summary, `share` or `send`")


def run(args: argparse.Namespace, caller: Caller) -> Output:
    if not args.answer:
        return Output(QUESTION(caller.language), {"ratings": list(RATINGS)})
    feedback = Feedback(caller.engine.home, caller.engine.sessions, caller.require_session())
    try:
        if args.answer in RATINGS:
            return _rate(args.answer, args.summary, feedback, caller)
        return _share(feedback, caller) if args.answer == "share" else _send(feedback, caller)
    except OutOfOrder as error:
        raise UserError(error.text(caller.language)) from None


def _rate(rating: str, summary: str, feedback: Feedback, caller: Caller) -> Output:
    row, flavor = caller.find_session(), caller.settings.flavor
    flavor = current_flavor(row.state.main) if row and flavor == "auto" else flavor
    feedback.rate(rating, quote(summary, LONGEST_SUMMARY), flavor)
    return Output(SAVED(caller.language, path=caller.engine.home / FEEDBACK_NAME), {"rating": rating})


def _share(feedback: Feedback, caller: Caller) -> Output:
    url, language = caller.settings.feedback_url, caller.language
    share = feedback.show(url)
    if share.status != "shown":
        heading = OUTCOMES[share.status](language)
    else:
        heading = (
            SHOWN(language, url=printable(url)) if url else NO_URL(language, path=caller.engine.home / CONFIG_NAME)
        )
    return Output(f"{heading}\n{share.bundle}", {"bundle": share.bundle, "url": url or None, "status": share.status})


def _send(feedback: Feedback, caller: Caller) -> Output:
    if not caller.settings.feedback_url:
        raise UserError(NO_URL(caller.language, path=caller.engine.home / CONFIG_NAME))
    share = feedback.send(caller.settings.feedback_url)
    text = OUTCOMES[share.status](caller.language, problem=share.problem)
    if share.status != "sent":
        raise UserError(text)
    return Output(text, {"uploaded": True})
