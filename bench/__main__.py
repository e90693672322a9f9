import argparse
import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from bench import MEASUREMENTS, scores
from bench.table import markdown


def parse_arguments():
    known = [*MEASUREMENTS, "scores"]
    parser = argparse.ArgumentParser(prog="python -m bench", description="Print each target beside its figure.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"run only these: {', '.join(known)}")
    parser.add_argument("--corpus", type=Path, help="a folder with traces/, labels.jsonl, score.py and baselines.py")
    args = parser.parse_args()
    if unknown := set(args.names) - set(known):
        parser.error(f"there is no measurement {min(unknown)!r}; choose from {', '.join(known)}")
    if "scores" in args.names and not args.corpus:
        parser.error("scores needs --corpus")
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
    score_table = ""
    if args.corpus:
        speed, score_table = in_scratch("scores", args.corpus.resolve())
        rows.append(speed)
    print(f"\n{machine}, load {load:.1f} at the start.\n")
    print(markdown(["What", "Target", "Measured", "Met"], [row.cells() for row in rows]))
    if score_table:
        print(f"\n{score_table}")


if __name__ == "__main__":
    main()
