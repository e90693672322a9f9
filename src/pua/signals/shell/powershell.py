"""PowerShell's common forms, respelled so that the bash grammar reads them."""

import re

_SIGNS = (
    *("$env:", "$LASTEXIT", ".\\", ":\\"),
    *("-Object", "-Location", "Get-", "Set-", "Select-String", "Test-Path", "Remove-Item", "Out-", "Write-"),
)
_TELLTALE = (
    r"(?:^|[|;&(=] ?)(?:\$env:|\.\\[\w.]|[\"']?[A-Z]:\\"
    r"|(?:Get|Set|Select|Where|ForEach|Test|Remove|Out|Write|Push)-[A-Z][a-z]++(?:[A-Z ]|$))"
)
_RESPELLINGS = (
    (r"`\n", " "),  # a continued line
    (r"\((Get-Content [^()\n]{1,200})\)(?: -[ci]?replace (?:'[^']*+'|\"[^\"]*+\"|[, ])++)*+", r"\1 "),
    (r"\\", "/"),
    (r"""@(['"])\n[^@]*+@""", "''"),  # a here-string
    (r"\$(?:env:)?(\w++) ?= ?", r"\1="),
    (r"(^|[;\n|] ?)& ", r"\1"),  # the call operator
    (r"\*>", ">"),
    (r"\$null\b", "/dev/null"),
    (r"\bif ?\([^()\n]{0,80}\) ?\{ ?exit [^{}\n]{0,40}\}", ":"),
    (r"(?<=-Object )\{[^{}]*+\}", "''"),  # a script block
)


def looks_like_powershell(text: str) -> bool:
    return any(map(text.__contains__, _SIGNS)) and bool(re.search(_TELLTALE, text))


def respell(text: str) -> str:
    for pattern, replacement in _RESPELLINGS:
        text = re.sub(pattern, replacement, text)
    return text
