"""A text's words as hashes, for the fitted models. Their weights so hold none of the text that they were fitted on."""

import re
from itertools import pairwise
from zlib import crc32

BUCKETS = 2**15
MOST_WORDS = 60  # of each part
# Chinese, Japanese and Korean are read character by character.
_WORD = r"[a-z_]+|[?!]|[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af✅✓❌]"


def hash_grams(**parts: list[str]) -> tuple[int, ...]:
    """Words and pairs of words. Those of each part of a text are kept apart by its name."""
    grams: set[str] = set()
    for name, sentences in parts.items():
        words = [word for sentence in sentences for word in ("^", *re.findall(_WORD, sentence))][:MOST_WORDS]
        grams.update(f"{name} {word}" for word in words)
        grams.update(f"{name} {first} {second}" for first, second in pairwise(words))
    return tuple({crc32(gram.encode()) % BUCKETS for gram in grams})
