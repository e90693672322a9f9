"""The hash that stands for a text in all that is stored."""

from hashlib import blake2b

from pua.record.entries import Hash


class Digest:
    """A keyed hash: it tells whether two texts are the same, and nothing else about them."""

    def __init__(self, key: bytes) -> None:
        self._keyed = blake2b(digest_size=7, key=key)

    def __call__(self, text: str) -> Hash:
        hashed = self._keyed.copy()
        hashed.update(text.encode(errors="replace"))
        return int.from_bytes(hashed.digest())

    def file(self, path: str) -> Hash:
        """By name alone, because errors and tools spell the same path from different roots."""
        return self(path.rstrip("/\\").rpartition("/")[2].rpartition("\\")[2])
