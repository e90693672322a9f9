"""The ranking and the holdout's comparisons as text."""

from pua.receipts.statistics.summary import Effect, Ranking, Rate, Row
from pua.voice.quoting import READ_LIMIT, printable
from pua.wording import Language, Text

MOST_ROWS = 30
MOST_BRIEF_ROWS = 3
LONGEST_NAME = 120

CAVEAT = Text(
    "Rates show what followed, not why: agents often change course unprompted. "
    "Un-pushed windows come from sessions in `watch` or muted. "
    "Only the holdout shows an effect.",
    "比率只说明之后发生了什么，不说明原因：没人催，agent 也常会换做法。"
    "“未施压”的窗口来自 watch 模式或已静音的会话。只有随机留出的对比才算效果。",
)
TODAY, DAYS, EVER = Text("today", "今天"), Text("last {days} days", "最近 {days} 天"), Text("all time", "全部时间")
EMPTY = Text(
    "No finished receipts ({period}). /pua pushes the agent and opens one.",
    "还没有完成的回执（{period}）。用 /pua 施压一次就会开一张。",
)
ONLY_WITHHELD = Text(
    "Nothing to rank ({period}). Withheld nudges are not ranked, and {count} of them finished.",
    "没有可排行的回执（{period}）。已完成的 {count} 张是留作对照的提醒，不参与排行。",
)
FAILED_AGAIN = Text(
    "{counts} · ⚠ same check failed the same way in {row.failed_again} of {row.count}",
    "{counts} · ⚠ {row.count} 次中有 {row.failed_again} 次同一检查仍同样失败",
)
PHRASES = Text("Phrases ({period})", "话术排行（{period}）")
AUTOMATIC = Text("Automatic interventions ({period})", "自动干预排行（{period}）")
MORE = Text("And {count} more, which --json lists.", "另有 {count} 行，可用 --json 查看。")
COUNTS = Text(
    "changed {row.changed} · restated {row.restated} · unchanged {row.unchanged}"
    " · verification +{row.verification_gain}",
    "改变了做法 {row.changed} · 只是重述 {row.restated} · 无变化 {row.unchanged} · 验证 +{row.verification_gain}",
)
OUTCOMES = {
    "changed": Text("changed approach", "改变了做法"),
    "acted": Text("did what was asked", "照要求做了"),
    "passed": Text("check then passed", "检查随后通过"),
}
RATE = Text(
    "{rate.value:.0%} (n={rate.n}, 95% interval {rate.low:.0%}–{rate.high:.0%}{remark})",
    "{rate.value:.0%}（n={rate.n}，95% 区间 {rate.low:.0%}–{rate.high:.0%}{remark}）",
)
TOO_FEW = Text(", too few samples", "，样本太少")
BASE = Text("{rate}; un-pushed {base}", "{rate}；未施压时 {base}")
NO_BASE = Text("{rate}; no base rate yet", "{rate}；暂无基准")
HOLDOUT = Text("Holdout: sent against withheld (all time)", "随机留出：发出与未发出的对比（全部时间）")
ARMS = Text("sent {sent}; withheld {withheld}", "发出 {sent}；未发出 {withheld}")
POINTS = Text(
    "{difference:+.0f} points, interval {low:+.0f} to {high:+.0f}",
    "{difference:+.0f} 个百分点，区间 {low:+.0f} 至 {high:+.0f}",
)
FINDINGS = {
    "too_few": Text("too few samples to compare", "样本太少，无法比较"),
    "unclear": Text("no effect shown ({points})", "未显示出效果（{points}）"),
    "helps": Text("the nudge raises this ({points})", "提醒提高了这一比率（{points}）"),
    "harms": Text("the nudge lowers this ({points})", "提醒降低了这一比率（{points}）"),
}


def format_ranking(ranking: Ranking, effects: list[Effect], days: int, withheld: int, language: Language) -> str:
    period = {0: EVER, 1: TODAY}.get(days, DAYS)(language, days=days)
    parts = [
        [title(language, period=period), *_format_rows(rows, language)]
        for title, rows in ((PHRASES, ranking.phrases), (AUTOMATIC, ranking.automatic))
        if rows
    ] or [[(ONLY_WITHHELD if withheld else EMPTY)(language, period=period, count=withheld)]]
    if effects:
        parts.append([HOLDOUT(language), *(_format_effect(effect, language) for effect in effects[:MOST_ROWS])])
    if ranking.phrases or ranking.automatic:
        parts.append([CAVEAT(language)])
    return "\n\n".join(map("\n".join, parts))


def format_brief_ranking(ranking: Ranking, language: Language) -> str:
    """The leaders in counts alone, or nothing if there are none."""
    lines = []
    for title, rows in ((PHRASES, ranking.phrases), (AUTOMATIC, ranking.automatic)):
        if rows:
            lines.append(title(language, period=TODAY(language)))
            lines += [
                f"{place}. {_name(row.text or row.key)}  {_format_counts(row, language)}"
                for place, row in enumerate(rows[:MOST_BRIEF_ROWS], 1)
            ]
    return "\n".join(lines)


def _format_rows(rows: list[Row], language: Language) -> list[str]:
    lines = []
    for place, row in enumerate(rows[:MOST_ROWS], 1):
        lines += [f"{place:2}. {_name(row.key)}  {_name(row.text)}".rstrip(), f"    {_format_counts(row, language)}"]
        for outcome, rate in (("changed", row.changed_rate), ("acted", row.acted_rate), ("passed", row.passed_rate)):
            if rate.n:
                text = _format_rate(rate, language) if outcome == "acted" else _format_with_base(rate, language)
                lines.append(f"    {OUTCOMES[outcome](language)} {text}")
    return lines + [MORE(language, count=len(rows) - MOST_ROWS)] * (len(rows) > MOST_ROWS)


def _format_counts(row: Row, language: Language) -> str:
    counts = COUNTS(language, row=row)
    return FAILED_AGAIN(language, counts=counts, row=row) if row.failed_again else counts


def _format_effect(effect: Effect, language: Language) -> str:
    points = POINTS(language, difference=effect.difference * 100, low=effect.low * 100, high=effect.high * 100)
    finding = FINDINGS[effect.finding](language, points=points)
    arms = ARMS(language, sent=_format_rate(effect.sent, language), withheld=_format_rate(effect.withheld, language))
    return f"  {_name(effect.trigger)} · {OUTCOMES[effect.outcome](language)} · {finding}\n    {arms}"


def _format_with_base(rate: Rate, language: Language) -> str:
    text = _format_rate(rate, language)
    return (
        BASE(language, rate=text, base=_format_rate(rate.base, language)) if rate.base else NO_BASE(language, rate=text)
    )


def _format_rate(rate: Rate, language: Language) -> str:
    return RATE(language, rate=rate, remark=TOO_FEW(language) if rate.too_few else "") if rate.n else "n=0"


def _name(text: str) -> str:
    return printable(text[:READ_LIMIT])[:LONGEST_NAME]
