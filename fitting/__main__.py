"""`make fit CORPUS=DIR` refits the weights and writes them into the package."""

import argparse
from pathlib import Path

import msgspec

from fitting.folds import fit_corpus, list_traces
from pua.weights import FOLDER

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="make fit CORPUS=DIR", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with traces/ and labels.jsonl")
    corpus = parser.parse_args().corpus
    if not (list_traces(corpus) and (corpus / "labels.jsonl").is_file()):
        parser.error(f"{corpus} has no traces/*/*.jsonl or no labels.jsonl")
    for name, model in fit_corpus(corpus)[0].items():
        (FOLDER / f"{name}.json").write_bytes(msgspec.json.format(msgspec.json.encode(model)) + b"\n")
        print(f"Wrote {name}.json")
