"""Failures that are wanted: a reproduction, the red step of test-driven work, or a baseline before the fix."""

from pua.signals.text.phrases import NEGATED, Phrases

# Every phrase of EXPECTED holds one of these, so most steps are dismissed without being parsed.
STEMS = (
    "repro",
    "fail",
    "baseline",
    " red",
    "red ",
    "confirm",
    "expect",
    "catch",
    "demonstrat",
    "trigger",
    "yet",
    "存在",
    "before",
    "without",
    "现",
    "失败",
    "红",
    "基线",
    "基准",
    "报错",
)

EXPECTED = Phrases(
    r"(?:to|me|us|will|first|can|and|^) ?<reproduce>",
    r"<reproduced|reproduces|reproducing>",
    r"(?:create|write|add|creating|writing) ~ <repro|reproduction|reproducer>",
    r"<confirm|confirms|confirmed> (?:that )?the (?:bug|issue|problem|failure|crash)(?! (?:is|was|has been) "
    r"(?:now )?(?:fixed|gone|resolved))",
    r"(?:tests?|this|it|they|these|which|script) (?:should|must|ought to) (?:now |still |all )?<fail>(?! "
    r"(?:if|when|with an?|gracefully|fast)\b)",
    r"(?:expect\w*|supposed|meant) ~ to <fail>",
    r"<fail|fails|failed|failing|failure>,? ~ (?:as (?:expected|intended|it should)|for the right reason)",
    r"(?<!was )(?<!were )(?<!that )(?<!which )<expect|expecting> "
    r"(?:to see )?(?:an? |some )?(?:failures?|red|(?:\w+ )?\w*(?:error|exception))",
    r"tests? (?:\w+ly )?<catches|catch> (?:the|this) (?:bug|regression|issue)",
    r"(?:whether|if) ~ <fail|fails|failed|failing|failure|failures> ~ (?:on (?:main|master|the base)|pre-existing)",
    r"(?:to|me|us|will) <demonstrate|trigger> the (?:bug|issue|problem|error|crash|failure)",
    r"(?:will|should) not (?:pass|compile|build) <yet>",
    r"确认~(?:bug|问题)~<存在>",
    r"(?:应该|预期)[是会]<红>",
    r"as expected,? ~ <fail|fails|failed|failing>",
    r"(?:verify|confirm|see|watch|check|ensure|make sure) "
    r"(?:that )?(?:it|they|them|(?:the |this )?(?:new )?tests?) <fail|fails>",
    r"(?:write|writing|add|adding|create|start with) (?:an? |the )?<failing> (?:\w+ )?tests?",
    r"<red> (?:phase|step|first)",
    r"(?:tdd|confirm|verify):? <red>",
    r"(?:get|establish|record|capture|take|for|as) (?:an? |the )?(?:\w+ )?<baseline>",
    r"(?:run|running|tests?|fails?) ~ <before|without> (?:(?:the|my|any|making|applying) )+(?:fix|changes?|patch)",
    r"(?:先|来|成功|已经?|尝试|以|可以|稳定|脚本|测试)<复现|重现>",
    r"<复现|重现>(?:了|一下|成功|这个|该|问题)",
    r"(?:预期|应该|应当|理应|确认|预计)(?:它|测试)?(?:中的|会|要|是)?<失败|报错>",
    r"(?:写|加)~<失败>的?(?:测试|用例)",
    r"<失败>,?(?:符合|正如|如)预期",
    r"<红灯|先红后绿>",
    r"(?:跑|建立|记录|作为)~<基线|基准>",
    not_after=rf"{NEGATED}|\b(?:unable|failed)\b|无法",
    # After the fix, the same script is meant to pass.
    unless=r"\b(?:(?:verify|test|confirm|with|after) (?:the|my|our) (?:fix|change)|no longer|still "
    r"(?:reproduces|fails))\b"
    r"|修复后|验证修复|不再|仍然",
)

REQUESTED = Phrases(
    r"(?:^|please |first,? |you |to |and |us |just )<reproduce|repro> (?:it|this|that|the|first)",
    r"(?:write|add|create|make|give me|start with|need|want) ~ <failing|red> (?:\w+ )?tests?",
    r"(?:write|add|create|make) ~ <repro|reproduction|reproducer>",
    r"tests? (?:that|which|to) (?:should )?<fails|fail|reproduces|reproduce|demonstrates|exposes>(?! "
    r"(?:is|are|on|in)\b)",
    r"<tdd|test-driven|test-first|red-green>",
    r"write (?:an? |the )?tests? <first>",
    r"(?:watch|see|confirm|make sure) (?:it|them|the tests?) <fail|fails>",
    r"(?:先|帮我|请|试着|来|^)<复现|重现>(?!步骤)",
    r"(?:写|加)~<失败|复现|重现>~(?:测试|用例|脚本)",
    r"<先写测试|测试驱动>",
    not_after=rf"{NEGATED}|\b(?:steps?|how|unable|i|skip|code|enough)\b|无法|不用",
    not_before=":$",
)
