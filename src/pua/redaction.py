"""Take secrets out of a text and leave the rest readable.

Every pattern starts at a literal or at the start of a token and never backtracks far, so the time is linear.
"""

import re

MASK = "[redacted]"

_SECRET_WORD = (
    r"(?:pass(?:word|wd|phrase)|[_.;-](?:pass|pwd)|secret|token|credentials?|密码|密碼|密钥|密鑰|口令"
    r"|(?:api ?|access|secret|private|signing|encryption|master|account|auth|license|app)[_-]?key(?:[_-]?base)?)"
)
_QUOTED = r"""\\"[^"\\\n]{1,4096}+\\"|"(?:[^"\\\n]|\\.){1,4096}+"|'[^'\n]{1,4096}+'"""
_ARGUMENT = rf"(?P<secret>{_QUOTED}|\S++)"
# What code and error messages put after such a name: a type, a reference to the secret, a call or a word about it.
_NO_VALUE = (
    r"(?!(?:true|false|null|none|nil|undefined|str|string|int|bool|bytes|required|missing|invalid|expired|not|no|is"
    r"|command|permission|expected|unexpected)(?![\w@#$%-])|\$[{(]|(?-i:\$[A-Z_]++(?!\w))"
    r"|[a-z_.]{1,60}+[(\[][^\n)\]]{0,200}+[)\]]"
    r"|[=:]|[^\w\s](?!\S)|\[redacted\]|<[\w -]{1,30}>)"
)

# The group `secret` is masked. Order matters only where a whole block must go before its lines are looked at.
_PATTERNS = (
    # Private keys, also when the text was cut before the closing line.
    r"(?s)(?P<secret>-----BEGIN [A-Z ]{0,30}PRIVATE KEY.*?(?:-----END [A-Z ]{1,50}-----|\Z))",
    # Tokens that name their vendor, and JWTs.
    r"(?<![\w-])(?P<secret>(?:sk-(?=[\w-]{0,60}[\dA-Z])|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-"
    r"|xox[a-z]-|xapp-|AIza|ya29\.|GOCSPX-|pypi-Ag|dckr_pat_|do[opr]_v1_|shp(?:at|ss)_|SG\.|hv[sb]\.|lin_api_|sbp_)"
    r"[\w-]{10,}+(?:\.[\w-]{10,}+)*+|(?:hf|npm|gsk|r8|xai|pplx)[_-][A-Za-z0-9]{20,}+|(?:AKIA|ASIA|LTAI"
    r"|AKID)[A-Za-z0-9]{12,}+"
    r"|eyJ[\w-]{8,}+\.[\w-]{4,}+\.[\w-]*+)",
    # Addresses: a password, a signature, or a webhook whose path is its secret.
    r"://[^\s/:@]{0,256}+:(?P<secret>[^\s/]{1,256})@",
    r"(?i)[?&](?:key|sig|(?:x-amz-)?signature|auth|pwd|pass|(?:\w{1,20}_)?token)=(?P<secret>[^\s&\"']++)",
    r"(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/(?P<secret>[\w/-]++)",
    # Headers.
    r"""(?i)authorization\\?["']?[:=] {0,4}\\?["']?(?:(?:bearer|basic|token|digest) )?+(?P<secret>[^\s"'\\]++)""",
    r"""(?i)cookie["']?: {0,4}["']?(?=[\w.-]{1,80}=)(?P<secret>[^\n"']++)""",
    r"(?i)bearer (?P<secret>(?=[a-z]{0,40}[\d_.-]\w)[\w.~+/=-]{8,}+)",
    # Flags: long ones by name, short ones only for the programs where they mean a password.
    rf"(?i)(?<![\w-])--?(?:[\w-]{{0,30}}{_SECRET_WORD}|pass) {{1,4}}(?![-<|>$]){_ARGUMENT}",
    rf"\b(?:mysql|mariadb)[^\n|;&]{{0,200}}? -p{_ARGUMENT}",
    rf"\b(?:sshpass|(?:docker|podman|az|registry) login|mongo(?:sh|dump|restore)?)\b[^\n|;&]{{0,200}}? -p ?{_ARGUMENT}",
    rf"\b(?:sqlcmd|bcp|mosquitto_[ps]ub)\b[^\n|;&]{{0,200}}? -P ?{_ARGUMENT}",
    rf"\b(?:(?:un)?zip\b[^\n|;&]{{0,200}}? -P |7z[az]?\b[^\n|;&]{{0,200}}? -p|ldap[a-z]{{3,7}}\b[^\n|;&]{{0,200}}? -w "
    rf"|gh secret set\b[^\n|;&]{{0,200}}? (?:-b|--body) |htpasswd -\w{{0,4}}b\w{{0,4}} \S{{1,200}}+ \S{{1,100}}+ "
    rf"|smbclient\b[^\n|;&]{{0,200}}? -U ?[\w./\\-]{{1,100}}+%|vault login (?!-)|requirepass "
    rf"|net user \S{{1,100}}+ (?!/)){_ARGUMENT}",
    rf" -(?:src|dest)?(?:store|key)pass {_ARGUMENT}",
    rf"(?i)ConvertTo-SecureString (?:-String )?(?![-$]){_ARGUMENT}",
    rf"\becho (?:-n )?(?!\"?\$)(?P<secret>{_QUOTED}|[^\s|]{{1,256}}+) ?\| ?"
    r"(?:sudo -\w{0,3}S|chpasswd|[^\n|]{0,200}?--password-stdin)",
    rf"\blogin \S{{1,100}}+\s{{1,20}}+password {_ARGUMENT}",  # .netrc
    rf"\bredis-cli\b[^\n|;&]{{0,200}}? -a {_ARGUMENT}",
    r""" (?:-[a-zA-Z]{0,4}u ?|--(?:proxy-)?user[ =])(?!\d++:\d++\s|["']?\$\()"""
    r"""["']?[\w.@+-]{1,100}+:(?!//)(?P<secret>[^\s"']++)""",
    rf"(?i)(?:identified by|with password) (?P<secret>{_QUOTED})",
    rf" -pass(?:in|out)? pass:{_ARGUMENT}",
    rf"(?i)(?: set|\bsetx|\b(?-i:ENV)) \S{{0,60}}?{_SECRET_WORD} {_ARGUMENT}",
    rf"""\b(?:auth=|BasicAuth|login)\(["'][^"'\n]{{0,100}}+["'], ?(?P<secret>{_QUOTED})""",
    # The name and the value stand apart: in XML attributes, in a list of variables, or around a type.
    rf"""(?i){_SECRET_WORD}(?:["']?,?\s{{1,40}}+["']?value["']?[=:] ?|: (?:str|string) = (?=["'])){_ARGUMENT}""",
    # Markup and prose. In prose only a word with a digit or a sign in it is taken for the secret.
    rf"(?i){_SECRET_WORD}>(?P<secret>[^<\n]{{1,500}}+)</",
    rf"(?i){_SECRET_WORD}(?: is |[是为為][:：]? ?|(?<=[码碼令]) )(?=[a-z]{{0,40}}+[\d!@#$%])(?P<secret>[!-~]++)",
    # Assignments, and pairs in JSON, YAML and headers. `test_token: FAILED` and `token.py:12` are none.
    rf"""(?i)(?:{_SECRET_WORD}|(?-i:_KEY|_AUTH))(?:\\?["'])?\]? {{0,4}}(?:=>|:=|[=:：])[ \t]{{0,8}}+{_NO_VALUE}"""
    rf"""(?!failed\b|passed\b|ok\b)(?P<secret>{_QUOTED}|["']?[^\s"']++)""",
)
_SHORTEST_ECHO = 4
_WORD = rf"""[^\s=:@'";&|()]{{{_SHORTEST_ECHO},}}"""
_LONG_TOKEN = r"(?<![A-Za-z0-9+/_-])[A-Za-z0-9+/_-]{32,}+={0,2}"
# What names, paths and dates are made of. Hexadecimal with no name beside it is nearly always a commit or a checksum.
_READABLE = (
    r"[0-9a-f]{7,}|[0-9A-F]{12,}|[A-Z]?[a-z]{3,}|\d{4,}|(?<![A-Za-z0-9])[A-Za-z0-9]{1,3}(?=[/_-])|[A-Z]+(?=_)"
    r"|(?<=_)[A-Z]+\b|[/_-]"
)


def redact(text: str) -> str:
    for pattern in _PATTERNS:
        text = re.sub(pattern, _mask_secret, text)
    return re.sub(_LONG_TOKEN, lambda token: MASK if _looks_random(token[0]) else token[0], text)


def find_secrets(command: str) -> list[str]:
    """A command shows what is secret by a name or flag, which the error that repeats the value may lack."""
    if (redacted := redact(command)) == command:
        return []
    hidden = set(re.findall(_WORD, command)) - set(re.findall(_WORD, redacted))
    named = {found["secret"].strip("\\\"'") for pattern in _PATTERNS for found in re.finditer(pattern, command)}
    secrets = hidden | {secret for secret in named if len(secret) >= _SHORTEST_ECHO}
    return sorted(secrets, key=len, reverse=True)


def _mask_secret(match: re.Match[str]) -> str:
    start, end = match.span("secret")
    return match.string[match.start() : start] + MASK + match.string[end : match.end()]


def _looks_random(token: str) -> bool:
    sample = token[:200]
    if sample.isalnum() and re.search("[g-zG-Z]", sample) and len(re.findall(r"\d+", sample)) >= 6:
        return True
    return not sample.isupper() and len(re.sub(_READABLE, "", sample)) > 0.35 * len(sample)
