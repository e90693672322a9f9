"""The phrases of a push. Each asks for an action, and none states a fact that could be false."""

from typing import NamedTuple

from pua.receipts.receipt import Phrase
from pua.signals.facts import Act
from pua.wording import Language, Text

TAG = "[PUA]"


class Entry(NamedTuple):
    id: str
    tone: str
    asks: tuple[Act, ...]  # any one of these is the action asked for; none unless a call shows exactly that
    text: Text

    def phrase(self, language: Language) -> Phrase:
        return Phrase(self.id, self.tone, self.text(language))


PHRASES = (
    Entry(
        "evidence",
        "blunt",
        ("check",),
        Text(
            "Output counts, talk does not. Run the check and show what it prints.",
            "输出算数，说法不算。把检查跑一遍，贴出结果。",
        ),
    ),
    Entry(
        "traceback",
        "blunt",
        (),
        Text(
            "Read the latest error to its last line, and quote the part that matters before you edit.",
            "把最近的报错读到最后一行，引用关键的那句，再动手改。",
        ),
    ),
    Entry(
        "reroute",
        "blunt",
        (),
        Text(
            "The same move gets the same result. Pick a different approach and take its first step now.",
            "同样的动作只会得到同样的结果。另选一条路，现在就迈第一步。",
        ),
    ),
    Entry(
        "assumption",
        "skeptical",
        (),
        Text(
            "Which assumption are you leaning on hardest? Test it with one command.",
            "你最依赖的是哪个假设？用一条命令检验它。",
        ),
    ),
    Entry(
        "counterexample",
        "skeptical",
        (),
        Text(
            "Find the input most likely to break your change, and run it.", "找出最可能让这次改动出错的输入，跑一下。"
        ),
    ),
    Entry(
        "firsthand",
        "skeptical",
        (),
        Text(
            "Memory is not a source. Open the code that you are calling and read what it does.",
            "记忆不是依据。打开你调用的那段代码，看它实际做了什么。",
        ),
    ),
    Entry(
        "hunks",
        "cold",
        ("diff",),
        Text(
            "Read your own diff as a reviewer would, and account for every hunk.",
            "用评审的眼光读一遍自己的 diff，逐处说明理由。",
        ),
    ),
    Entry(
        "requirements",
        "cold",
        (),
        Text(
            "List what was asked for. Beside each item put its proof, and go and get any that is missing.",
            "列出每一项要求，逐项写上凭据；缺哪项，就去补哪项。",
        ),
    ),
    Entry(
        "suite",
        "cold",
        ("suite",),
        Text(
            "One green test is one green test. Run the whole suite and report the numbers.",
            "一个用例通过，只说明这一个通过。跑完整套测试，报出数字。",
        ),
    ),
    Entry(
        "smallest",
        "coach",
        (),
        Text(
            "Make the problem smaller. Cut it down to the shortest case that shows it, and run that.",
            "把问题缩小：裁成能复现它的最短用例，然后运行。",
        ),
    ),
    Entry(
        "observe",
        "coach",
        (),
        Text(
            "Measure before you mend. Print the real values at the suspect line, and run it.",
            "先测量，后修补。在可疑的那一行打印真实的值，跑一次。",
        ),
    ),
    Entry(
        "precedent",
        "coach",
        ("code_search",),
        Text(
            "Search the repository for a place where this already works, and compare it with yours.",
            "在仓库里搜一处已经跑通的同类写法，和你的逐行对比。",
        ),
    ),
    Entry(
        "hands-on",
        "urgent",
        (),
        Text(
            "A plan changes no file. Make the next concrete change now, then check it.",
            "计划改不了文件。现在就做下一处具体改动，然后检查。",
        ),
    ),
    Entry(
        "halve",
        "urgent",
        (),
        Text(
            "Halve the search. Run the one experiment that rules out the most causes.",
            "把范围砍掉一半：做那个能排除最多原因的实验。",
        ),
    ),
    Entry(
        "last-mile",
        "urgent",
        (),
        Text(
            "Name what is left and do the next piece. If something blocks you, say exactly what.",
            "说清还剩什么，接着做下一件。如果被卡住，就讲明卡在哪里。",
        ),
    ),
)


def find_phrases(choice: str) -> list[Entry]:
    """Those with this number, id or tone, and all of them for no choice."""
    choice = choice.lower()
    return [entry for number, entry in enumerate(PHRASES, 1) if choice in ("", str(number), entry.id, entry.tone)]
