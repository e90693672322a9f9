"""The kind of work that a prompt asks for."""

import re

from pua.signals.facts import TaskType
from pua.signals.text.passage import sentences_of

# A topic names the kind of work wherever it stands, so "fix the slow query" is about performance.
TOPICS: dict[TaskType, str] = {
    "performance": (
        r"\b(?:performance|latency|throughput|slow(?:er|ly|ness)?|faster|speed (?:it |this )?up|optimi[sz]e|bottleneck"
        r"|memory usage)\b|性能|效能|太慢|很慢|变慢|卡顿|提速|加速|吞吐|耗时"
    ),
    "architecture": (
        r"\b(?:architect\w*|system design|design (?:an?|the) (?:\w+ ){0,2}(?:system|schema|api|service|model)"
        r"|trade-?offs?|should we (?:use|split|move|adopt|choose)|choose between)\b|架构|选型|方案设计|系统设计"
    ),
}
# Otherwise the verb that comes first decides: "add a test for the bug" builds, "fix the deploy script" debugs.
VERBS: dict[TaskType, str] = {
    "debug": (
        r"\b(?:fix|debug|bugs?|broken|crash\w*|fail(?:s|ing|ed|ures?)?|errors?|exception|traceback|regression|repair"
        r"|troubleshoot|not work(?:ing)?|(?:make|get) (?:\S+ ){1,4}(?:pass|green)\w*)\b"
        r"|修复|修好|修一下|修正|修掉|调试|除错|排查|报错|崩溃|异常|失败|故障|不工作|跑不通|跑不起来"
    ),
    "review": (
        r"\b(?:code review|review (?:this|the|my|our|these|pr)|audit (?:this|the|my|our)|critique|look over)\b|^review"
        r"|审查|评审|走查|审阅"
    ),
    "operations": (
        r"\b(?:deploy\w*|release|roll ?(?:out|back)|provision|publish|kubernetes|k8s|terraform|helm|nginx|monitoring)\b"
        r"|\b(?:run|apply) the migrations?\b|部署|上线|发布|运维|回滚|扩容|监控"
    ),
    "research": (
        r"\b(?:research|investigate|find out|look (?:up|into)|search|survey|compare|explore|explain"
        r"|what is|how do(?:es)?)\b|^why\b|^为什么"
        r"|调研|研究|搜索|搜寻|查一下|查找|对比|比较|了解|解释"
    ),
    "build": (
        r"\b(?:add|implement|build|create|write|develop|introduce|new feature|refactor|rename|support)\b"
        r"|^(?:delete|remove|migrate|upgrade)\b|^(?:删除|迁移|升级)"
        r"|新增|添加|增加|实现|实作|开发|创建|构建|新功能|重构|写一?个|做一?个|加一?个|加上"
    ),
}
# These carry nothing out, whatever they are about: "what does this error mean?", "write the release notes".
ONLY_ASKS = r"(?:what|which|where|when|who|how(?! about))\b[^\n]*\?|[^\n,]*(?:什么意思|是什么|什么是)[^\n,]*"
WRITES_PROSE = (
    r"(?:please )?(?:write|draft) (?:up |me )?(?:(?:an?|the|some) )?(?:[\w-]+ ){0,2}"
    r"(?:summary|post|article|readme|docs|documentation|announcement|e-?mail|report|changelog|notes|guide|tutorial)"
    r"(?:\W*$|\W*\n| (?:of|for|about|on|to|that)\b)"
    r"|(?:请|帮我){0,2}(?:写|起草|撰写)(?:一?[篇封]|一?[份个]?.{0,8}(?:总结|公告|文章|文档|邮件|周报)\W*$)"
)
OPENING_SENTENCES = 4


def classify_task(prompt: str) -> TaskType:
    opening = "\n".join(sentences_of(prompt[:1500])[:OPENING_SENTENCES])
    opening = re.sub(r"[\w/-]{1,80}\.[a-z]{1,4}\b", "file", opening, flags=re.ASCII)  # `optimize.py` is no request
    for task, pattern in TOPICS.items():
        if re.search(pattern, opening, re.ASCII):
            return task
    if re.fullmatch(ONLY_ASKS, opening):
        return "research"
    if re.match(WRITES_PROSE, opening):
        return "vague"
    found = [
        (match.start(), task) for task, pattern in VERBS.items() if (match := re.search(pattern, opening, re.ASCII))
    ]
    return min(found)[1] if found else "research" if opening.endswith(("?", "吗")) else "vague"
