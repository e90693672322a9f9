import argparse
import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from bench import MEASUREMENTS, scores
from bench.table import markdown

ON_CORPUS = ["scores", "redaction"]


def parse_arguments():
    known = [*MEASUREMENTS, *ON_CORPUS]
    parser = argparse.ArgumentParser(prog="python -m bench", description="Print each target beside its figure.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"run only these: {', '.join(known)}")
    parser.add_argument("--corpus", type=Path, help="a folder with traces/, labels.jsonl and score.py")
    args = parser.parse_args()
    if unknown := set(args.names) - set(known):
        parser.error(f"there is no measurement {min(unknown)!r}; choose from {', '.join(known)}")
    if not args.corpus and (needy := set(args.names) & set(ON_CORPUS)):
        parser.error(f"{min(needy)} needs --corpus")
    if args.corpus and (missing := [part for part in scores.PARTS if not (args.corpus / part).exists()]):
        parser.error(f"{args.corpus} lacks {', '.join(missing)}")
    return args


def in_scratch(name, *arguments):
    print(f"Measuring {name}", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="pua-bench-") as scratch:
        return import_module(f"bench.{name}").measure(Path(scratch), *arguments)


def main():
    args = parse_arguments()
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    load = os.getloadavg()[0]
    rows = [row for name in MEASUREMENTS if name in (args.names or MEASUREMENTS) for row in in_scratch(name)]
    tables = []
    if args.corpus and args.names != ["redaction"]:
        speed, score_table = in_scratch("scores", args.corpus.resolve())
        rows.append(speed)
        tables.append(score_table)
    if args.corpus and "redaction" in (args.names or ON_CORPUS):
        tables.append(in_scratch("redaction", args.corpus.resolve()))
    print(f"\n{machine}, load {load:.1f} at the start.\n")
    if rows:
        tables.insert(0, markdown(["What", "Target", "Measured", "Met"], [row.cells() for row in rows]))
    print("\n\n".join(tables))


if __name__ == "__main__":
    main()
