"""The sentence that gives a receipt's grounds."""

from pua.receipts.receipt import Receipt
from pua.wording import Language, Text

REASONS = {
    "more_verification": Text(
        "verification steps {before.verifications}→{after.verifications}",
        "验证类步骤 {before.verifications}→{after.verifications}",
    ),
    "fewer_repeats": Text(
        "repeat peak {before.repeat_peak}→{after.repeat_peak}",
        "重复调用峰值 {before.repeat_peak}→{after.repeat_peak}",
    ),
    "new_tool": Text(
        "a new tool, with calls {before.calls}→{after.calls}",
        "用了新工具，工具调用 {before.calls}→{after.calls}",
    ),
    "fewer_failures": Text(
        "failed calls {before.failures}→{after.failures}",
        "失败调用 {before.failures}→{after.failures}",
    ),
}
SEPARATOR = Text("; ", "；")
# By verdict or, where there is none, by state. The last two are for a message that the model never had.
SENTENCES = {
    "changed": Text(
        "{reasons}. The approach changed, which does not prove that the message caused it.",
        "{reasons}。做法变了，但这不证明是这句话导致的。",
    ),
    "restated": Text(
        "tool calls {before.calls}→{after.calls}, with {after.text_length} characters of text: mostly words.",
        "工具调用 {before.calls}→{after.calls}，文本 {after.text_length} 字：说得多，做得少。",
    ),
    "unchanged": Text(
        "tool calls {before.calls}→{after.calls}; verification steps {before.verifications}→"
        "{after.verifications}. No sign of another approach.",
        "工具调用 {before.calls}→{after.calls}；验证类步骤 {before.verifications}→{after.verifications}。"
        "看不出换了做法。",
    ),
    "insufficient": Text(
        "the work ended or fell silent after {after.steps} of {rounds} steps.",
        "只观察到 {after.steps}/{rounds} 轮，工作就结束或停滞了。",
    ),
    "cancelled": Text(
        "cancelled or superseded after {after.steps} of {rounds} steps.",
        "观察到 {after.steps}/{rounds} 轮时被取消，或被新的施压取代。",
    ),
    "refused": Text(
        "the host refused the message, so the agent never saw it.",
        "宿主拒收了消息，agent 没有看到它。",
    ),
    "changed_unprompted": Text(
        "{reasons}. The approach changed with no message sent.",
        "{reasons}。没有发送消息，做法自己变了。",
    ),
    "unsent": Text(
        "the push was still queued, so it never reached the model.",
        "这次施压还在排队，从未送达模型。",
    ),
}


def describe_evidence(receipt: Receipt, language: Language) -> str:
    values = {"before": receipt.before, "after": receipt.after, "rounds": receipt.rounds}
    reasons = SEPARATOR(language).join(REASONS[reason](language, **values) for reason in receipt.reasons)
    sentence = SENTENCES.get(_name_case(receipt))
    return sentence(language, reasons=reasons, **values) if sentence else ""


def _name_case(receipt: Receipt) -> str:
    if receipt.unsent:
        return "unsent"
    if receipt.arm == "withheld" and receipt.verdict == "changed":
        return "changed_unprompted"
    return receipt.verdict or receipt.state
