"""`pua list`"""

import argparse

from pua.commands.caller import Caller, Output
from pua.receipts.phrases import PHRASES


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(args: argparse.Namespace, caller: Caller) -> Output:
    language = caller.language
    rows = [
        {"number": number, "id": entry.id, "tone": entry.tone, "text": entry.phrase(language).text}
        for number, entry in enumerate(PHRASES, 1)
    ]
    return Output("\n".join("{number:2}  {id:15}{tone:10}{text}".format(**row) for row in rows), rows)
