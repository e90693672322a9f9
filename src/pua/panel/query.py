"""The answer to one query of the view, whichever server carried it."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Annotated, Literal

import msgspec

from pua.config import load_settings
from pua.engine import Engine
from pua.faults import UserError
from pua.panel.view import render_template, render_view
from pua.receipts.overview import make_summary, stream_receipts
from pua.receipts.statistics.days import MOST_DAYS
from pua.receipts.statistics.summary import Filters
from pua.receipts.wording.export import EXPORTERS
from pua.wording import Language

MEDIA_TYPES = {"view": "text/html", "csv": "text/csv", "json": "application/json"}


class Query(msgspec.Struct):
    part: Literal["view", "csv", "json"] = "view"
    host: str = ""
    flavor: str = ""
    trigger: str = ""
    days: Annotated[int, msgspec.Meta(ge=0, le=MOST_DAYS)] = 1
    language: Language | None = None  # chosen on the page


class Answer(msgspec.Struct):
    body: str
    media_type: str
    status: int = 200


def answer_query(engine: Engine, parameters: Mapping[str, str]) -> Answer:
    """A failure is a view too, which names its cause. The caller must have checked who is asking."""
    language: Language = "zh" if parameters.get("locale", "").startswith("zh") else "en"
    try:
        query = msgspec.convert(dict(parameters), Query, strict=False)
        if query.part != "view":
            receipts = sorted(stream_receipts(engine.receipts), key=attrgetter("time"))
            return Answer(EXPORTERS[query.part](receipts), MEDIA_TYPES[query.part])
        setting = query.language or load_settings(engine.home).language
        language = language if setting == "auto" else setting
        filters = Filters(host=query.host, flavor=query.flavor, trigger=query.trigger, days=query.days)
        return Answer(render_view(make_summary(engine.receipts, filters, language), language), MEDIA_TYPES["view"])
    except (msgspec.ValidationError, UserError, OSError) as error:
        status = 400 if isinstance(error, msgspec.ValidationError) else 422
        return Answer(render_template("problem.html", language, problem=error), MEDIA_TYPES["view"], status)
