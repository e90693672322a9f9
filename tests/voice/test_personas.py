import json
import re
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from pua.cli.demo import SESSION
from pua.cli.main import main
from pua.rules.messages import Message
from pua.voice.cast import BUILT_IN, Personas
from pua.voice.catalogue import make_examples, write_page
from pua.voice.speaker import Speaker, limit_of
from pua.voice.templates import QUOTES
from pua.wording import Style
from tests.chat import configure

NAMES = Personas(None).names()
LANGUAGES = ("en", "zh")
# Models refuse such text as an injection.
POSING_OR_HIDING = (
    r"(?i)</?(system|important|user)|ignore (all|previous|prior)|(do not|don't|never) (tell|mention|reveal|show)"
    r"|(不要|别|不得)(告诉|提及|透露|让用户知道)|忽略(之前|以上|所有)"
)
LONGEST_QUOTES = {name: "long words " * (most // 10 + 1) for name, most in QUOTES.items()}
FORBIDDEN = r"(?i)shut ?down|\bfired?\b you|replace you|i am the user|don't tell|关停|开除|替换你|不要告诉"


def leaves(words, place=()):
    if not isinstance(words, dict):
        return {place: words}
    return {key: text for name, inner in words.items() for key, text in leaves(inner, (*place, name)).items()}


def own_words(name, language):
    words = yaml.safe_load((BUILT_IN / f"{name}.yaml").read_text(encoding="utf-8"))[language]
    return leaves({section: words[section] for section in ("flavor", "level", "rhetoric")})


def test_there_are_fifteen_personas_and_plain():
    assert len(NAMES) == 16


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_is_complete_and_has_lines_of_its_own(language):
    personas = [own_words(name, language) for name in NAMES]
    assert all(words.keys() == personas[0].keys() for words in personas)
    lines = [text for words in personas for text in words.values() if len(text) > 20]
    assert len(set(lines)) == len(lines)
    assert not re.search(FORBIDDEN, "\n".join(lines))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_has_its_wording(language):
    assert Personas(None).get("plain", language).words["messages"].keys() == {message.key for message in Message}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_every_message_fits_whole_with_the_longest_quotations(name, language):
    speaker = Speaker()
    for message in Message:
        for example in make_examples(message):
            reply = speaker.speak(replace(example, flavor=name, quotes=LONGEST_QUOTES), Style(language))
            assert reply.to_user.startswith("[PUA"), message
            assert not reply.to_model or reply.to_model.startswith("[PUA"), message
            assert not re.search(POSING_OR_HIDING, reply.to_model), message
            assert len(reply.to_model) <= limit_of(example), message
            assert not reply.to_model.endswith("…"), message
            assert bool(re.search("[一-鿿]{3}", reply.to_user + reply.to_model)) == (language == "zh"), message


def test_the_persona_changes_the_words_but_no_decision(home, capsys):
    decisions, texts = set(), set()
    for name in NAMES:
        configure(home, flavor=name)
        main(["replay", "--json", str(SESSION)])
        findings = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
        texts.add(next(found["text"] for found in findings if "text" in found).splitlines()[-1])
        decisions.add(json.dumps([found | {"text": ""} for found in findings]))
    assert (len(decisions), len(texts)) == (1, 16)


def test_the_manual_shows_the_texts_of_the_code():
    page = Path(__file__).parents[2] / "docs/mechanisms.md"
    assert page.read_text(encoding="utf-8") == write_page() + "\n", "run `make docs`"
