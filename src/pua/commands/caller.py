"""Who gave a command, and what they get back."""

import contextlib
import os
from pathlib import Path
from typing import Any

from msgspec import Struct

from pua.config import SettingsError, load_settings
from pua.engine import Engine
from pua.events import Source
from pua.faults import UserError
from pua.record.terms import Terms
from pua.settings import Settings
from pua.store.sessions import SessionRow
from pua.wording import Language, Text

NO_SESSION = Text(
    "No supervised session has run in this directory.",
    "这个目录下还没有受监督的会话。",
)
LOOP_GOES_ON = Text(
    "That does not end this session's loop; `/pua loop cancel` does.",
    "本会话的循环不会因此结束；要结束请用 `/pua loop cancel`。",
)
CONTRACT_STANDS = Text(
    "That does not lift this session's contract; `/pua contract clear` does.",
    "本会话的契约不会因此解除；要解除请用 `/pua contract clear`。",
)


class Output(Struct):
    text: str
    data: Any  # what --json prints
    to_model: str = ""  # in a chat, this sets the agent to work


class Caller(Struct):
    engine: Engine
    source: Source | None  # None in a shell
    mode_override: str | None = None
    request_id: str = ""  # the same when a hook retries

    @property
    def settings(self) -> Settings:
        return load_settings(self.engine.home, self.mode_override)

    @property
    def language(self) -> Language:
        with contextlib.suppress(SettingsError):  # a loop outlasts broken settings, so its cancelling must too
            if (chosen := self.settings.language) != "auto":
                return chosen
        if (row := self.find_session()) and row.state.language:
            return row.state.language
        return "zh" if (os.environ.get("LC_ALL") or os.environ.get("LANG", "")).startswith("zh") else "en"

    @property
    def terms(self) -> Terms | None:
        row = self.find_session()
        return row.state.terms if row else None

    def describe_terms_left(self) -> str:
        """For the reply to a command that silences everything else."""
        terms = self.terms
        left = [LOOP_GOES_ON] * bool(terms and terms.loop) + [CONTRACT_STANDS] * bool(terms and terms.contract)
        return "".join(f"\n{text(self.language)}" for text in left)

    def find_session(self) -> SessionRow | None:
        """The chat's own session, or for a shell the latest one in its directory."""
        if self.source:
            return self.engine.sessions.get(self.source)
        if not self.engine.database.path.exists():
            return None
        return next(iter(self.engine.sessions.near(Path.cwd())), None)

    def require_session(self) -> Source | SessionRow:
        session = self.source or self.find_session()
        if session is None or (self.source and not self.source.session):
            raise UserError(NO_SESSION(self.language))
        return session
