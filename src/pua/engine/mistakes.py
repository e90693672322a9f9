"""The mistakes in the user's own files that pua works around. Notices, `status` and `doctor` all tell these."""

from pathlib import Path

from pua import voice
from pua.config import CONFIG_NAME, Config
from pua.config.keys import TAKES
from pua.config.mistakes import BAD_VALUE, describe, quote, suggest
from pua.config.runners import read_user_runners
from pua.faults import UserError
from pua.wording import Text

IN_FILE = Text("{path}: {mistake}", "{path}：{mistake}")
IGNORED = Text("{cause}; the file is ignored", "{cause}；该文件已忽略")


def find_mistakes(home: Path, config: Config) -> list[Text]:
    return find_quick_mistakes(home, config) + find_persona_mistakes(home, config.settings.flavor)


def find_quick_mistakes(home: Path, config: Config) -> list[Text]:
    found = [mistake for _, mistake in config.mistakes]
    try:
        read_user_runners(home)
    except UserError as error:
        found.append(describe(IGNORED, cause=error))
    return found


def stamp_personas(home: Path, flavor: str) -> list[object]:
    """All that `find_persona_mistakes` depends on, without loading YAML. Empty if it can find nothing."""
    files = sorted((home / "persona").glob("*")) if (home / "persona").is_dir() else []
    built_in = Path(voice.__file__).with_name("personas")
    if not files and (flavor == "auto" or any(path.stem == flavor for path in built_in.iterdir())):
        return []
    return [flavor, *((file.name, file.stat().st_mtime_ns) for file in files if file.exists())]


def find_persona_mistakes(home: Path, flavor: str) -> list[Text]:
    if not stamp_personas(home, flavor):
        return []
    from pua.voice.cast import Personas

    personas = Personas(home)
    found = [describe(IGNORED, cause=error) for error in personas.errors()]
    if flavor.lower() != "auto" and personas.resolve(flavor) is None:
        names = [each for name in personas.names() for each in (name, *personas.aliases(name))]
        hint = suggest(flavor, ["auto", *names], TAKES["flavor"])
        mistake = describe(BAD_VALUE, key="flavor", value=quote(flavor), hint=hint)
        found.append(describe(IN_FILE, path=home / CONFIG_NAME, mistake=mistake))
    return found
