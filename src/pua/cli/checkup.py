"""What is wrong with the files in pua's home, for `doctor`."""

from collections.abc import Callable

from pua.config import CONFIG_NAME, load_settings
from pua.config.runners import read_user_runners
from pua.contracts.baselines import Baseline, BaselineDamaged
from pua.engine import Engine
from pua.faults import UserError
from pua.store.sessions import label_session


def find_problems(engine: Engine) -> list[str]:
    found: list[str] = []
    probes: list[Callable[[], object]] = [lambda: _check_flavor(engine), lambda: read_user_runners(engine.home)]
    if engine.database.path.exists():
        probes += [engine.database.repair, engine.sessions.expire, lambda: found.extend(_find_damaged_rows(engine))]
    for probe in probes:
        try:
            probe()
        except (UserError, OSError) as error:
            found.append(str(error))
    return list(dict.fromkeys(found)) + engine.speaker.personas.problems()


def _check_flavor(engine: Engine) -> None:
    flavor = load_settings(engine.home).flavor
    if flavor != "auto" and engine.speaker.personas.resolve(flavor) is None:
        raise UserError(f"{engine.home / CONFIG_NAME} pins the flavor {flavor!r}, which `pua flavor` does not list")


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
