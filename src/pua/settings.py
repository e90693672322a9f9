"""What the user can set. `pua.config` reads it from config.json."""

from typing import Annotated, Literal, get_args

import msgspec

Mode = Literal["off", "watch", "auto", "on"]
MODES: tuple[Mode, ...] = get_args(Mode)


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    mode: Mode = "auto"
    language: Literal["auto", "en", "zh"] = "auto"
    flavor: str = "auto"  # or the name of a pinned persona
    disabled: frozenset[str] = frozenset()  # triggers and messages
    feedback_frequency: Annotated[int, msgspec.Meta(ge=0)] = 10
    feedback_url: str = ""
    holdout: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0  # the share of automatic nudges that is withheld
