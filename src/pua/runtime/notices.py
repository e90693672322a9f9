"""The one line a session that tells the user of a fault, or of a mistake in their files. The model gets none of it."""

import contextlib

from pua.config import Config, SettingsError, load_config
from pua.engine import Engine
from pua.engine.mistakes import find_persona_mistakes, find_quick_mistakes, stamp_personas
from pua.events import Prompt, Source, Step, Stop
from pua.faults import UserError
from pua.hosts import Heard
from pua.wording import Language, Text

MOST_TOLD = 3
SILENT = Text(
    "[PUA] Not supervising until this is fixed: {cause}. A loop or contract stays in force.",
    "[PUA] 修正之前不再监督：{cause}。循环和契约仍然有效。",
)
MORE = Text("`pua doctor` lists {count} more", "另有 {count} 处，见 `pua doctor`")
SEPARATOR = Text("; ", "；")


def find_notice(engine: Engine, heard: Heard, mode: str | None, fault: Exception | None) -> str:
    """It waits for an event at which every host shows a line, and by which the user's language is known."""
    source, event = heard
    if not isinstance(event, Prompt | Step | Stop) or source.agent or source.mute or not source.session:
        return ""
    try:
        config = load_config(engine.home, mode)
    except SettingsError as error:
        if mode == "off" or not _is_news(engine, source, error.text.en):
            return ""
        language = _find_language(engine, heard, None)
        return SILENT(language, cause=error.text.unfilled(language))
    if fault and config.settings.mode != "off":
        from pua.runtime.outage import word_outage

        is_news = _is_news(engine, source, "outage")
        return word_outage(fault, _find_language(engine, heard, config, readable=False)) if is_news else ""
    if not (mistakes := _find_new_mistakes(engine, source, config)):
        return ""
    language = _find_language(engine, heard, config)
    more = [MORE(language, count=len(mistakes) - MOST_TOLD)] if len(mistakes) > MOST_TOLD else []
    return "[PUA] " + SEPARATOR(language).join([each.unfilled(language) for each in mistakes[:MOST_TOLD]] + more)


def _find_new_mistakes(engine: Engine, source: Source, config: Config) -> list[Text]:
    """Personas are slow to read, so that is done once for a session and state of the files."""
    if config.settings.mode == "off":  # only a doubt about that is worth a line
        found, stamp = [mistake for key, mistake in config.mistakes if key == "mode"], []
    else:
        found, stamp = find_quick_mistakes(engine.home, config), stamp_personas(engine.home, config.settings.flavor)
    if not (found or stamp) or not _is_news(engine, source, repr((found, stamp))):
        return []
    return found + (find_persona_mistakes(engine.home, config.settings.flavor) if stamp else [])


def _is_news(engine: Engine, source: Source, subject: str) -> bool:
    from pua.runtime.outage import is_news

    return is_news(engine.home, source.session, subject)


def _find_language(engine: Engine, heard: Heard, config: Config | None, *, readable: bool = True) -> Language:
    """`readable` is false after a fault, when the database may keep us waiting a second time."""
    from pua.runtime.outage import guess_language

    source, event = heard
    if config and config.settings.language != "auto":
        return config.settings.language
    with contextlib.suppress(UserError, OSError):
        if readable and engine.database.path.exists() and (known := engine.sessions.get(source).state.language):
            return known
    return guess_language(event.text if isinstance(event, Prompt) else "")
