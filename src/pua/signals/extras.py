"""Kinds of work beyond a request: how they are spoken of, and how calls show them."""

import re

from pua.events import Call

READ_LIMIT = 8000
# A mark's claim, or a request for the same. The first that matches names a mark.
WORDINGS = {
    "deploy": r"(?:verif|check|test|prob|confirm|curl|hit\b).{0,80}(?:deploy|releas|rollout|production|staging)"
    r"|(?:deploy|releas|rollout|rolled out).{0,80}(?:verif|check|test|prob|confirm|curl|hit\b)"
    r"|(?:部署|上线|上線|发布|發佈).{0,30}(?:验证|驗證|检查|檢查|确认|確認|测|測)"
    r"|(?:验证|驗證|检查).{0,20}(?:线上|部署)",
    "similar": r"(?:similar|same|related|other) (?:\w+ ){0,2}(?:bug|fault|issue|problem|mistake|error|pattern|place"
    r"|occurrence|call ?site)|elsewhere|同类|同類|类似|類似|同样的|同樣的|举一反三|舉一反三",
    "tests": r"\b(?:add\w*|writ\w+|wrote|new|extra|creat\w+) (?:[\w-]+ ){0,3}(?:tests?|specs?)\b|\btests? added"
    r"|(?:加|补|補|写|寫|增).{0,12}(?:测试|測試|单测|單測|用例)",
    "safeguard": r"guard|validat|saniti[sz]|harden|injection|escap(?:e|ing)|rate.limit|error handling"
    r"|(?:null|nil|bounds?|input|permission|safety) check"
    r"|防护|防護|校验|校驗|防御|防禦|注入|兜底|限流|判空|边界检查|异常处理",
}
# Code that rejects, catches or cleans a bad value.
GUARD = r"raise |throw |except\b|catch\b|assert|Err\(|err != nil|valid|saniti[sz]|escape|return (?:None|null|nil|false)"
DEPLOY = (
    r"(?:^|[;&|] *)(?:(?:npx|sudo|bash|sh) )?(?:(?:\S*/)?deploy\S*|(?!git |echo |cat )\S+ (?:run |app |stack )?deploy\b"
    r"|(?:kubectl|terraform) apply|helm (?:install|upgrade)|docker[ -]compose up|systemctl restart|vercel\b)"
)
FETCH = r"(?:^|[;&|(] *|do )(?:curl|wget|http|xh) "


def name_extras(text: str) -> list[str]:
    folded = text[:READ_LIMIT].lower()
    return [kind for kind, wording in WORDINGS.items() if re.search(wording, folded)]


def adds_guard(call: Call) -> bool:
    before = after = 0
    for edit in edits if isinstance(edits := call.input.get("edits"), list) else [call.input]:
        for name, text in edit.items() if isinstance(edit, dict) else ():
            if isinstance(text, str) and not name.lower().endswith(("path", "description")):
                guards = len(re.findall(GUARD, text[:READ_LIMIT]))
                before, after = (before + guards, after) if name.startswith("old") else (before, after + guards)
    return after > before


def deploys(call: Call) -> bool:
    return bool(re.search(DEPLOY, call.command[:READ_LIMIT]))


def fetches(call: Call) -> bool:
    return bool(re.search(FETCH, call.command[:READ_LIMIT]))
