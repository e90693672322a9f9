"""Finding what stands where a credential would, with no name beside it."""

import re
from collections.abc import Iterator

from pua.redaction.names import QUOTED, inside_quotes, is_odd
from pua.redaction.randomness import Span

_ARGUMENT = rf"({QUOTED}|\S++)"
_SAME_COMMAND = r"\b[^\n|;&]{0,200}?"
# Each pattern is compiled only for a text that holds one of its cues, in lower case. Its last group is the secret.
_PLACES = (
    (("private key",), r"(?s)(-----BEGIN [A-Z ]{0,30}PRIVATE KEY.*?(?:-----END [A-Z ]{1,50}-----|\Z))"),
    # Addresses. A password may hold any character, so it runs to the last @, or to the end if the line was cut.
    (("://",), r"://[^\s/:@\[]{0,256}+:(?!\d{1,5}/)(\S{1,512})@|://(?!git@)([^\s/:@]{1,512}+)@"),
    (("://",), r"://[\w.-]{0,256}+:(?![\d$<{%]|(?i:port))([^\s@]{1,512}+)(?!\S)"),
    (("@",), r"(?<![^\s\"'`=(])[\w.-]{1,64}+:(?!//)(\S{1,256})@(?:\w{0,5}\(|/|[\w.-]{1,200}:\d)"),
    (("@",), r"(?:sqlplus |expdp |impdp |thin:)\w{1,64}+/(\S{1,256})@"),
    (("hook",), r"://(?:hooks?\.[^\s/]{1,200}+|[^\s:]{1,200}?/(?:web)?hooks?\w{0,2})/([^\s\"']{8,}+)"),
    (
        (" -",),
        r""" (?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =]|(?:-a|--auth) )(?!\d++:\d++\s|["']?\$|main:)"""
        r"""["']?[\w.@+\\-]{1,100}+[:%](?!//)([^\s"']++)""",
    ),
    # Programs that take a password by a letter or by its place.
    (("mysql", "mariadb", "7z", "rar "), rf"\b(?:mysql\w*|mariadb|7z[az]?|(?:un)?rar){_SAME_COMMAND} -p{_ARGUMENT}"),
    (("sshpass", "login", "mongo"), rf"\b(?:sshpass|login|mongo[a-z]*){_SAME_COMMAND} -p ?{_ARGUMENT}"),
    (
        ("sqlcmd", "bcp", "mosquitto", "zip ", "ipmitool"),
        rf"\b(?:sqlcmd|bcp|mosquitto_[ps]ub|(?:un)?zip|ipmitool){_SAME_COMMAND} -P ?{_ARGUMENT}",
    ),
    (
        ("ldap", "redis-cli", "secret set", "ssh-keygen", "openssl"),
        rf"\b(?:ldap[a-z]+{_SAME_COMMAND} -w|redis-cli{_SAME_COMMAND} -a|secret set{_SAME_COMMAND} (?:-b|--body)"
        rf"|ssh-keygen{_SAME_COMMAND} -[NP]|openssl{_SAME_COMMAND} -k) {_ARGUMENT}",
    ),
    (
        ("htpasswd", "vault login", "net user", "securestring", "identified"),
        r"(?i)(?:htpasswd -\w{0,4}b\w{0,4} \S{1,200}+ \S{1,100}+|vault login|net user \S{1,100}+"
        rf"|ConvertTo-SecureString(?: -String)?|identified (?:with \w+ )?by) (?![-/$]){_ARGUMENT}",
    ),
    (
        ("sudo", "passw"),
        rf"\b(?:echo|printf) (?:-n )?(?!\"?\$)({QUOTED}|[^\s|]{{1,256}}+) ?\| ?"
        rf"(?:sudo -\w{{0,3}}S|[^\n|]{{0,200}}?passw)",
    ),
    # The name comes after the value, as in a failed assertion, or heads a table's row.
    (
        ("pass", "pwd", "secret", "token", "key"),
        r"""(?i)("[^"\n]{1,200}+"|'[^'\n]{1,200}+') (?:={1,3}|!==?) [\w.\['"]{0,100}?"""
        r"(?:password|passwd|passphrase|secret|_pass|_pwd|(?:api|access|auth|refresh)_?token|(?-i:_TOKEN|_KEY)"
        r"|(?:api|secret|access|private|signing|encryption)_?key)(?![\w.(])",
    ),
    # In a connection string a password runs to the semicolon, spaces and all.
    (
        ("pwd", "password"),
        r"""(?i)(?<![\w-])(?:pwd|password)=(\{[^}\n]{1,200}+\}(?=;)|[^\s;"'$/{][^\n;"'=]{0,200}+(?=;))"""
        r"""|;(?:pwd|password)=(\{[^}\n]{1,200}+\}|[^\s;"'$/{][^\n;"']{0,200}+)""",
    ),
    (
        ("passw", "secret", "token", "key"),
        r"(?i)[|│] {0,40}+\w{0,60}?(?:password|secret|_token|api_?key) {0,80}+[|│] {0,40}+([^\s|│]++)",
    ),
    (("secretstr(", "secretbytes("), rf"Secret(?:Str|Bytes)\(b?({QUOTED})"),
    ((":543", ":643"), r"(?<![^\s\"'])[\w.*-]{1,200}+:[56]43\d:[\w*-]{1,64}+:[\w*.@-]{1,64}+:([^\s\"']++)"),  # .pgpass
    (
        ("auth", "login(", "credential"),
        rf"""(?i)(?:auth=|auth|login|credentials?)\(["'][^"'\n]{{0,100}}+["'], ?({QUOTED})""",
    ),
)
_AFTER_A_LETTER = r"""(?<!\S)-[pPakw][ =]?["']?([^\s"']++)"""  # where any program may take a password
# How people make one up: a word with digits and perhaps a sign, or four words or more.
_MADE_UP = (
    r"""(?<![^\s"'`=:(\[>])(?:[A-Za-z@$]{4,30}+\d{1,6}+[!@#$%*]++|[A-Z][A-Za-z]{3,30}+(?!16|32|64|128|256|512)\d{2,6}+"""
    r"""|[A-Za-z][a-z]{2,12}+\d?(?:-[A-Za-z][a-z]{2,12}+\d?){3,12}+(?:-\d++)?)(?=[.:]?(?![^\s"'`,;)\]<]))"""
)


def find_placed(text: str) -> Iterator[Span]:
    lower = text.lower()
    for cues, pattern in _PLACES:
        if any(map(lower.__contains__, cues)):
            for found in re.finditer(pattern, text):
                yield inside_quotes(text, *found.span(found.lastindex or 0))
    yield from (found.span(1) for found in re.finditer(_AFTER_A_LETTER, text) if is_odd(found[1]))
    yield from (found.span() for found in re.finditer(_MADE_UP, text))
