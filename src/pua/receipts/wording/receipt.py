"""One receipt, or one open experiment, as text."""

from pua.receipts.receipt import Metrics, OpenExperiment, Receipt
from pua.receipts.wording.evidence import describe_evidence
from pua.wording import Language, Text

HEADING = Text("[PUA receipt {id}]", "【PUA 回执 {id}】")
PHRASE = Text("“{text}”", "「{text}」")
AUTOMATIC = Text("Automatic: {what}", "自动干预：{what}")
WITHHELD = Text("withheld, never sent", "留作对照，未发送")
OUTCOMES = {
    "changed": Text("changed approach", "改变了做法"),
    "restated": Text("only restated", "只是重述"),
    "unchanged": Text("no change", "无变化"),
    "insufficient": Text("insufficient evidence", "证据不足"),
    "cancelled": Text("cancelled", "已取消"),
    "refused": Text("refused by the host", "宿主拒收"),
    "partial": Text("partial", "部分"),
}
FAILED_AGAIN = Text("{outcome}, but the same check failed the same way", "{outcome}，但同一检查仍以同样方式失败")
VERDICT = Text(
    "Verdict: {outcome} (windows {before}/{rounds} → {after}/{rounds} steps)",
    "判定：{outcome}（窗口 {before}/{rounds} → {after}/{rounds} 轮）",
)
COUNTS = Text(
    "tools {window.calls} · verifications {window.verifications} · repeat peak {window.repeat_peak}"
    " · failures {window.failures} · text {window.text_length}",
    "工具 {window.calls} · 验证 {window.verifications} · 重复峰值 {window.repeat_peak}"
    " · 失败 {window.failures} · 文本 {window.text_length}",
)
BEFORE, AFTER = Text("Before: {counts}", "前：{counts}"), Text("After: {counts}", "后：{counts}")
DIFFERENCE = Text("Δ: tools {calls:+} · verifications {verifications:+}", "Δ：工具 {calls:+} · 验证 {verifications:+}")
EVIDENCE = Text("Evidence: {evidence}", "依据：{evidence}")
ACTIONS = {
    True: Text("The action asked for was taken.", "要求的动作已执行。"),
    False: Text("The action asked for was not seen.", "没有看到要求的动作。"),
}
UNASKED_ACTIONS = {
    True: Text("Unasked, it did what the nudge would have asked for.", "没有提醒，它也做了提醒本会要求的动作。"),
    False: Text("Unasked, it did not do what the nudge would have asked for.", "没有提醒，它没做提醒本会要求的动作。"),
}
PASSED = Text("The failing check passed at step {steps}.", "失败的检查在第 {steps} 轮通过。")
OTHERS = Text("Other interventions in the window: {count}.", "窗口内另有 {count} 次干预。")
OPEN = Text(
    "Open experiment {id}: {subject} {steps}/{rounds} steps so far. Before: {before}.",
    "进行中的实验 {id}：{subject} 已收集 {steps}/{rounds} 轮。前：{before}。",
)
UNSENT = Text(
    "Queued push {id}: {subject} It has not reached the model, and goes out at the session's next event.",
    "排队中的施压 {id}：{subject} 尚未送达模型，将在会话的下一个事件发出。",
)


def format_receipt(receipt: Receipt, language: Language) -> str:
    before, after = receipt.before, receipt.after
    outcome = " · ".join(OUTCOMES[key](language) for key in (receipt.verdict, receipt.state) if key and key in OUTCOMES)
    if receipt.failed_again:
        outcome = FAILED_AGAIN(language, outcome=outcome)
    calls, verifications = after.calls - before.calls, after.verifications - before.verifications
    lines = [
        HEADING(language, id=_plain(receipt.id)),
        _subject(receipt, language),
        VERDICT(language, outcome=outcome, before=before.steps, after=after.steps, rounds=receipt.rounds),
        BEFORE(language, counts=_counts(before, language)),
        AFTER(language, counts=_counts(after, language)) if receipt.verdict or after.steps else "",
        DIFFERENCE(language, calls=calls, verifications=verifications) if receipt.verdict else "",
        EVIDENCE(language, evidence=describe_evidence(receipt, language)),
        " ".join(_remarks(receipt, language)),
    ]
    return "\n".join(filter(None, lines))


def format_experiment(experiment: OpenExperiment, language: Language) -> str:
    return (UNSENT if experiment.unsent else OPEN)(
        language,
        id=experiment.id,
        subject=PHRASE(language, text=experiment.phrase.text) if experiment.phrase else experiment.trigger,
        steps=experiment.after.steps,
        rounds=experiment.rounds,
        before=_counts(experiment.before, language),
    )


def _subject(receipt: Receipt, language: Language) -> str:
    if receipt.phrase:
        return PHRASE(language, text=_plain(receipt.phrase.text))
    withheld = WITHHELD(language) if receipt.arm == "withheld" else ""
    parts = (receipt.trigger, f"L{receipt.level}" if receipt.level else "", receipt.flavor, withheld)
    return AUTOMATIC(language, what=_plain(" · ".join(filter(None, parts))))


def _remarks(receipt: Receipt, language: Language) -> list[str]:
    actions = UNASKED_ACTIONS if receipt.arm == "withheld" else ACTIONS
    remarks = [] if receipt.action_taken is None else [actions[receipt.action_taken](language)]
    if receipt.steps_to_pass:
        remarks.append(PASSED(language, steps=receipt.steps_to_pass))
    if receipt.other_interventions:
        remarks.append(OTHERS(language, count=receipt.other_interventions))
    return remarks


def _counts(window: Metrics, language: Language) -> str:
    return COUNTS(language, window=window)


def _plain(text: str) -> str:
    """Anyone can edit the log, and its text must not drive a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
