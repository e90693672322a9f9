"""The banner, progress, pressure, self-check and KPI boxes. They are for the user, and are never sent to the model."""

from collections.abc import Callable

from pua.events import Decision
from pua.record.kpi import Kpi, Score
from pua.record.ledger import Ledger
from pua.record.routes import current_flavor
from pua.record.state import Agent, Session
from pua.rules.messages import Box, Message, message_of, row_of
from pua.voice.boxes import Row, draw_box
from pua.voice.quoting import printable
from pua.voice.wordbook import Wordbook
from pua.wording import Language, Text

DONE, CURRENT, OPEN = "✓", "▸", "·"
BAR_CELLS = 10
WORDS = {
    "task": Text("Task", "任务"),
    "flavor": Text("Flavor", "味道"),
    "level": Text("Level", "压力等级"),
    "pressure": Text("Pressure", "压力面板"),
    "failures": Text("Failures", "失败次数"),
    "pattern": Text("Pattern", "失败模式"),
    "switches": Text("Flavors", "味道切换"),
    "suggested": Text("Suggested", "建议切换"),
    "progress": Text("Progress", "进度"),
    "intake": Text("Intake", "接任务"),
    "work": Text("Work", "执行"),
    "delivery": Text("Delivery", "交付"),
    "review": Text("Review", "复盘"),
    "failing": Text("failed attempts: {count}", "已失败 {count} 次"),
    "calls": Text("calls this turn: {count}", "本轮调用 {count} 次"),
    "unchecked": Text("changes not checked", "修改尚未检查"),
    "red": Text("a check is failing", "有检查未通过"),
    "checked": Text("changes checked", "修改已检查"),
    "due": Text("due", "待补"),
    "initiative": Text("Initiative", "主动出击"),
    "verification": Text("Verification", "验证闭环"),
    "quality": Text("Quality", "代码质量"),
    "total": Text("Total", "综合"),
    "no_data": Text("no data", "暂无数据"),
    "self_check": Text("▎ 💼 [{level} self-check] {item}", "▎ 💼 [{level}自检] {item}"),
    "claims": Text("Does each claim have output behind it?", "每条声明都有输出作证吗？"),
}


class StatusBoxes:
    def __init__(self, wordbook: Wordbook, session: Session, agent: Agent) -> None:
        self._wordbook, self._session, self._agent = wordbook, session, agent
        self._language: Language = wordbook.style.language
        self._pinned = wordbook.pinned()
        self._flavor = self._pinned or current_flavor(agent)
        self._words = wordbook.words(self._flavor)

    def beside(self, decision: Decision) -> list[str]:
        """What comes with a notice in `on`."""
        drawers: dict[Box, Callable[[], str]] = {
            "banner": self.banner,
            "pressure": self.pressure,
            "progress": self.progress,
            "self_check": lambda: self.self_check(decision),
        }
        due = (box for box, levels in row_of(decision).boxes.items() if decision.level in levels)
        return [text for box in due if (text := drawers[box]())]

    def banner(self) -> str:
        task, level = self._words["labels"]["tasks"][self._agent.task], f"L{self._agent.worst_streak.level}"
        rows = self._rows(task=task, flavor=self._name(self._flavor), level=level)
        return draw_box(f"PUA · {self._words['level']['P8']}", rows)

    def pressure(self) -> str:
        streak, route = self._agent.worst_streak, self._agent.route
        flavors = [self._flavor] if self._pinned else [*route.tried, self._flavor]
        rows = self._rows(
            failures=str(streak.failures),
            pattern=streak.pattern or "",
            switches=" → ".join(map(self._name, flavors)),
            suggested=self._name(route.suggested) if route.suggested and not self._pinned else "",
        )
        return draw_box(f"{self._say('pressure')} L{streak.level} {_bar(streak.level, 4, 4)}", rows)

    def progress(self) -> str:
        agent, record = self._agent, self._session.task_record
        ledger = Ledger(agent)
        still_failing = agent.streaks or not all(map(ledger.is_old, ledger.failing))
        delivered = agent.delivered and not still_failing
        done = {"intake": True, "work": delivered, "delivery": delivered, "review": record.reviewed}
        current = "delivery" if agent.turn.stopped and not agent.streaks else "work"
        notes = self._notes()
        stages = [
            (f"{DONE if is_done else CURRENT if stage == current else OPEN} {self._say(stage)}", notes[stage])
            for stage, is_done in done.items()
        ]
        ticked = agent.method.steps | ({5} if "similar" in record.credited else set())
        steps = [
            (f"{DONE if number in ticked else OPEN} {number}", step)
            for number, step in enumerate(self._words["labels"]["steps"], 1)
        ]
        title = f"{self._say('progress')} {_bar(sum(done.values()), len(done), len(done))}"
        return draw_box(title, stages, steps if agent.streaks else [])

    def self_check(self, decision: Decision) -> str:
        labels = self._words["labels"]
        if message_of(decision) is Message.CONFIDENCE:
            items = [*(labels["risks"][risk] for risk in decision.facts["risks"]), self._say("claims")]
        else:
            items = [labels["checks"][number - 1] for number in decision.facts["open_checks"]]
        level = self._words["level"]["P8"]
        return "\n".join(printable(self._say("self_check", level=level, item=item)) for item in items)

    def kpi(self, kpi: Kpi) -> str:
        rows = self._rows(**{name: self._score(score) for name, score in kpi.scores.items()})
        total = (
            self._say("no_data") if kpi.total is None else " · ".join(filter(None, (str(kpi.total), self.label(kpi))))
        )
        return draw_box(
            f"KPI · {self._name(self._flavor)} · {self._words['level']['P8']}", rows, self._rows(total=total)
        )

    def label(self, kpi: Kpi) -> str | None:
        return (
            None if kpi.active is None else self._words["rhetoric"]["active_label" if kpi.active else "passive_label"]
        )

    def _notes(self) -> dict[str, str]:
        agent, ledger = self._agent, Ledger(self._agent)
        failures = agent.worst_streak.failures
        evidence = "red" if ledger.failing else "unchecked" if ledger.unchecked_edits else "checked"
        return {
            "intake": self._words["labels"]["tasks"][agent.task],
            "work": self._say("failing", count=failures) if failures else self._say("calls", count=agent.turn.calls),
            "delivery": self._say(evidence) if ledger.changed else "",
            "review": self._say("due") if self._session.review_due else "",
        }

    def _score(self, score: Score) -> str:
        if score.score is None:
            return self._say("no_data")
        return f"{_bar(score.good, score.of, BAR_CELLS)} {score.score} ({score.good}/{score.of})"

    def _name(self, flavor: str) -> str:
        return "{icon} {name}".format_map(self._wordbook.words(flavor)["flavor"])

    def _rows(self, **values: str) -> list[Row]:
        return [(self._say(key), value) for key, value in values.items() if value]

    def _say(self, key: str, **values: object) -> str:
        return WORDS[key](self._language, **values)


def _bar(part: int, whole: int, cells: int) -> str:
    return ("█" * round(cells * part / whole)).ljust(cells, "░")
