"""What is wrong with the files in pua's home, for `doctor`."""

import os
from collections.abc import Callable

from pua.config import Config, SettingsError, load_config
from pua.contracts.baselines import Baseline, BaselineDamaged
from pua.engine import Engine
from pua.engine.mistakes import find_mistakes
from pua.faults import UserError
from pua.settings import Settings
from pua.store.sessions import label_session


def find_problems(engine: Engine) -> list[str]:
    try:
        config = load_config(engine.home, os.environ.get("PUA_MODE"))
    except SettingsError:  # reported with the mode
        config = Config(Settings(), ())
    found = [mistake.en for mistake in find_mistakes(engine.home, config)]
    probes: list[Callable[[], object]] = []
    if engine.database.path.exists():
        probes += [engine.database.repair, engine.sessions.expire, lambda: found.extend(_find_damaged_rows(engine))]
    for probe in probes:
        try:
            probe()
        except (UserError, OSError) as error:
            found.append(str(error))
    return list(dict.fromkeys(found))


def _find_damaged_rows(engine: Engine) -> list[str]:
    found = []
    for key, session in engine.sessions.read_all():
        if session is None:
            found.append(
                f"the state of session {label_session(key)} is unreadable, so it starts afresh at its next event;"
                " set its contract or loop again, if it had one"
            )
        elif session.terms:
            try:
                Baseline(engine.database, key).all()
            except BaselineDamaged as error:
                found.append(str(error))
    return found
