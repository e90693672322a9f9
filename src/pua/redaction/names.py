"""Finding the value that goes with a secret's name, in any syntax or in prose."""

import re
from collections.abc import Iterator
from enum import IntEnum

from pua.redaction.randomness import PIECE, Span, surprise


class Secrecy(IntEnum):
    NONE = 0
    HINT = 1  # often something else, as `key` is: a plain word after it stays
    SECRET = 2


# How a name ends.
_PASSWORDS = (
    "password",
    "passwd",
    "passphrase",
    "passcode",
    "passwort",
    "kennwort",
    "secret",
    "mnemonic",
    "seedphrase",
)
_IN_OTHER_SCRIPTS = r"密[码碼钥鑰]|[秘私][钥鑰]|口令|令牌|凭[证据]|パスワード|トークン|비밀번호|[Пп]ароль"
_TOKENS = ("token", "credential", "credentials", "apikey", "accesskey", "secretkey", "privatekey", "authorization")
_KEYS = ("licensekey", "licencekey", "encryptionkey", "signingkey", "masterkey", "sharedkey", "productkey")
# A name's last part.
_SHORT = {"pass", "pwd", "pw", "psk", "pswd", "pin", "otp", "totp", "pat", "creds", "jwt", "salt", "pepper", "cvv"}
_HINTS = {"key", "keys", "auth", "sig", "signature", "hmac", "bearer", "cookie", "sid", "session", "seed", "login"}
_COMMON = {"pass", "session", "seed", "signature", "pin"}  # too much so to cast doubt on the words around them
_CUES = (
    r"pass|kennwort|pw|psk|pswd|secret|mnemonic|phrase|token|cred|key|auth|pin|otp|pat(?![a-z])|jwt|salt|pepper|cvv|sig"
    r"|hmac"
    r"|bearer|cookie|sid|session|seed|login|code"
)
# What code and errors put after such a name: a type, or a word about it.
_NO_VALUES = (
    "true false null none nil undefined str string int bool boolean number bytes required missing invalid expired not"
    " no is command permission expected unexpected failed passed ok incorrect wrong empty too the a an in set unset"
    " cannot must error lambda self valid being still now never only read from used"
)
_SCHEMES = r"(?i:(?:bearer|basic|token|digest|bot|apikey|negotiate) )?+"
QUOTED = r"""\\"[^\n]{1,500}?(?:\\"|$)|"(?:[^"\\\n]|\\.)++"?|'[^'\n]++'?|`[^`\n]++`?|[“‘「][^“‘「”’」\n]++.?"""
_LINK = (
    r"""(?:\\?["'`])?[\])*]{0,2}(?:"""
    r"""(?P<attribute>(?:,|,?\s{1,40}+)\\?["']?[Vv]alue\\?["']?[=:] ?|: (?:str|string) = (?=["']))"""
    r"""|(?P<sign>[ \t]{0,40}+(?:===?|!==?|=>|->|[:?]?=|:(?!:)|：)\*{0,2}[ \t]{0,40}+(?:[|>]?\n[ \t]{1,40}+)?)"""
    r"""|(?P<verb>(?: (?:for|of) [^\s]{1,60}+(?: [^\s]{1,60}+)??)?(?: (?:is|was|to|be)\b:?|:) | ?[是为為は][:：]? ?)"""
    r"""|(?P<tag>>(?=[^<\n]{1,500}+</))|(?P<call>(?:, ?|\()(?=["']))|[ \t]{1,40}+)"""
)
_REFERENCE = r"\$[{(]|\$[A-Z_]++(?!\w)|[\w.]{1,60}+[(\[][^\n)\]]{0,200}+[)\]](?![\w!@#$%])|<[\w -]{1,30}>|\[redacted"
_NEAR, _LONGEST = 100, 500  # characters


def find_named(text: str) -> Iterator[Span]:
    done = near = 0
    for start, end, name, secrecy in _find_names(text):
        if end <= done:
            continue
        if span := _find_value(text, start, end, secrecy):
            done = span[1]
            yield span
        elif name.isalpha() and name.lower() not in _COMMON and "/" not in text[max(0, start - 1) : end + 1]:
            yield from _find_near(text, max(near, start - _NEAR), end + _NEAR)
            near = end + _NEAR // 2


def inside_quotes(text: str, start: int, end: int) -> Span:
    value = text[start:end]
    if value.startswith('\\"'):
        return start + 2, end - 2 * value.endswith('\\"')
    return (start + 1, end - (value[-1] in "\"'`”’」")) if value[0] in "\"'`“‘「" else (start, end)


def is_odd(word: str) -> bool:
    """Unlike a plain word, number, name or path, as a password that a person made up is."""
    if len(word) < 6 or re.search(r"[/\\(\[{=]|::|\.\w{1,4}(?::\d|$)|^[-$@]|^\w{1,5}(?:8|16|32|64|256|512)$", word):
        return False
    if re.search(r"^\d+$|[A-Za-z]{3}[!@#$%*_-]?\d\d|[A-Za-z]{4}\d|[a-zA-Z]\d+[a-zA-Z]{2}|\w[!#$%^&*]+\w", word):
        return not word.lower().startswith(("oauth", "python"))
    return word.isascii() and word.isalnum() and surprise(word) > (3 if word.isalpha() else -3)


def _find_names(text: str) -> Iterator[tuple[int, int, str, Secrecy]]:
    cues = re.compile(_CUES)
    for found in re.finditer(
        r"[A-Za-z][A-Za-z0-9_-]*+(?: (?:[Kk]ey|KEY|phrase|code)\b|(?<=[Ll]og) in\b)?|[^\0-\x7f]++", text
    ):
        name = found[0]
        if not name.isascii():
            for word in re.finditer(_IN_OTHER_SCRIPTS, name):
                yield found.start() + word.start(), found.start() + word.end(), word[0], Secrecy.SECRET
        elif cues.search(name.lower().replace(" ", "")) and (secrecy := _rate(name[-100:])):
            yield *found.span(), name.replace(" ", ""), secrecy


def _rate(name: str) -> Secrecy:
    parts = [part.lower() for part in re.findall(PIECE, name) if not part.isdigit()] or [""]
    whole, last = "".join(parts), parts[-1]
    if whole.endswith((*_PASSWORDS, "recoveryphrase")):
        return Secrecy.SECRET
    if name == "PWD" or last in ("error", "exception", "file", "path", "dir", "url", "name", "type", "stdin"):
        return Secrecy.NONE
    if whole.endswith((*_TOKENS, *_KEYS)) or last in _SHORT or last.endswith(("storepass", "keypass", "requirepass")):
        return Secrecy.SECRET
    if (
        last in ("key", "auth")
        and len(parts) > 1
        and " " not in name
        and parts[-2] not in ("primary", "foreign", "sort")
    ):
        return Secrecy.SECRET
    if parts[0] != "test" and any(part in _PASSWORDS or part in _TOKENS for part in parts):
        return Secrecy.SECRET if name.isupper() else Secrecy.HINT
    if last == "code":
        return Secrecy(parts[0] in ("access", "auth", "recovery", "backup", "verification", "security", "activation"))
    return Secrecy(
        last in _HINTS or last.endswith(("key", "auth", "pwd", "pass")) or (name.isupper() and "key" in parts)
    )


def _find_value(text: str, name_start: int, name_end: int, secrecy: Secrecy) -> Span | None:
    link = re.compile(_LINK).match(text, name_end)
    start, kind = (link.end(), link.lastgroup) if link else (name_end, None)
    name, before = text[name_start:name_end], text[max(0, name_start - 60) : name_start]
    if link is None and name.isascii():
        return None
    if kind == "tag":
        return (start, text.index("<", start)) if secrecy > Secrecy.HINT else None
    if name.lower().endswith("cookie") and (
        cookies := re.compile(r"""["']?([\w.-]{1,80}=[^\n"']+)""").match(text, start)
    ):
        return cookies.span(1)
    found = re.compile(rf"(?m){_SCHEMES}(?:[bru](?=['\"]))?({QUOTED}|[!-~]++|\w++)").match(
        text, start, start + _LONGEST
    )
    if found is None or re.compile(_REFERENCE).match(text, found.start(1) + (found[1][0] == '"')):
        return None
    start, end = inside_quotes(text, *found.span(1))
    quoted = start != found.start(1)
    if not quoted:
        end = start + len(_trim(found[1], before))
    value = text[start:end]
    if not any(map(str.isalnum, value)) or (not quoted and value.lower().rstrip(".:)") in _NO_VALUES.split()):
        return None
    is_flag = kind is None and before.endswith("-")
    is_set = kind is None and re.search(r"(?:\bsetx? |ENV |\blogin \S+\s+|--)(?:\S*[.:_])?$", before) is not None
    glued = kind == "sign" and link is not None and link[0] == "="
    if name == "PASS" and not glued:  # a test runner's word
        return None
    if secrecy == Secrecy.HINT or (name.lower() == "token" and not (glued or is_flag or (quoted and kind))):
        is_secret = _is_like_a_key(value) or (glued and before.endswith(("?", "&"))) or name.lower() == "bearer"
        return (start, end) if is_secret and (kind or len(value) >= 6) else None
    if kind is None and not (is_flag or is_set or name.endswith("requirepass")):
        return (start, end) if (quoted and len(value) > 3) or _is_like_a_key(value) else None
    if (kind is None and not quoted and value[0] in "-<|>") or (kind == "call" and value.endswith((": ", ":"))):
        return None
    if (kind or is_flag) and not quoted and (name.lower().endswith(("phrase", "mnemonic")) or (kind and not glued)):
        more = re.compile(r"(?: [^\W\d]++(?![=/:_-]))*+").match(text, end)
        end = more.end() if more and value.isalpha() else end
    return start, end


def _trim(value: str, before: str) -> str:
    """Leaves what closes the string or the address that the value is in."""
    if before.endswith(("?", "&")):
        value = value.partition("&")[0]
    return value.rstrip("\"',;\\")


def _is_like_a_key(value: str) -> bool:
    value = value.rstrip(".:)")
    if re.fullmatch(r"\d{4,}|[a-zA-Z]{3,}(?:(?:[- ][a-zA-Z]{3,}){2,}|(?:[._][a-zA-Z]{3,}){3,})", value) or is_odd(
        value
    ):
        return True
    return len(value) >= 5 and value.isascii() and value.isalnum() and (not value.isalpha() or surprise(value) > 0)


def _find_near(text: str, start: int, end: int) -> Iterator[Span]:
    """Prose about a credential may put it anywhere."""
    for word in re.compile(r"""(?<![^\s"'`(])[^\s"'`(),]++""").finditer(text, start, end + _NEAR):
        if word.start() < end and is_odd(value := word[0].rstrip(".:;")):
            yield word.start(), word.start() + len(value)
