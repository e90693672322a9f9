"""Rebuilds the table by which redaction tells words from random letters: `python -m bench.trigrams`."""

import itertools
import math
import re
import sysconfig
from collections import Counter
from pathlib import Path

from pua.redaction.randomness import LETTERS, TABLE, ZERO

FEWEST_FILES = 3  # rarer words are often test data
SMOOTHING = 8


def count_words():
    """In how many files of the standard library each word is: English, and the shorthand of programs."""
    files = Counter()
    for path in Path(sysconfig.get_path("stdlib")).rglob("*.py"):
        if "site-packages" not in path.parts:
            text = re.sub(r"[A-Za-z0-9+/]{28,}|\w*\d\w*|\\\w", " ", path.read_text(errors="replace"))
            files.update({word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text)})
    return {word: count for word, count in files.items() if count >= FEWEST_FILES}


def count_grams(words):
    followed, contexts = Counter(), Counter()
    for word, files in words.items():
        padded = f"  {word} "
        for end, size in itertools.product(range(2, len(padded)), range(3)):
            followed[padded[end - size : end + 1]] += math.sqrt(files)
            contexts[padded[end - size : end]] += math.sqrt(files)
    return followed, contexts


def main():
    followed, contexts = count_grams(count_words())

    def chance(gram):
        prior = chance(gram[1:]) if len(gram) > 1 else 1 / len(LETTERS)
        return (followed[gram] + SMOOTHING * prior) / (contexts[gram[:-1]] + SMOOTHING)

    def cost(gram):
        return chr(ZERO + min(25, round(-2 * math.log2(chance(gram)))))

    rows = ("".join(cost(a + b + c) for c in LETTERS) for a, b in itertools.product(LETTERS, repeat=2))
    Path(TABLE).write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    main()
