"""``graphsum exercises`` and ``graphsum grade``."""

import json
import random
from pathlib import Path

import click

from graphsum_ref.cli import options
from graphsum_ref.cli.terminal import FAILED_CHECK, complain, one_line, say

_folder = click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, file_okay=False))


@click.command()
@_folder
def exercises(folder: Path) -> None:
    """Write a student's folder of exercises. Files that are there already are left alone."""
    from graphsum_ref.coursework.folder import write_exercises

    complain(f"wrote {len(write_exercises(folder))} new files to {folder}; start with README.md")


@click.command()
@_folder
@click.option("--only", type=int, multiple=True, help="Grade this exercise. Repeat for more.")
@click.option("--seed", type=int, help="Repeat an earlier run's inputs. [default: new ones]")
@click.option("--timeout", default=10.0, show_default=True, help="Seconds for each exercise.")
@options.choice("--format", among=("text", "json"), help="The form of the marks.")
def grade(
    folder: Path, only: tuple[int, ...], seed: int | None, timeout: float, format: str
) -> int:
    """Mark a student's folder. This runs the code in it.

    The exit status is 0 if every exercise passes, and 1 if not.
    """
    from graphsum_ref.coursework import folder as coursework

    seed = random.randrange(10**6) if seed is None else seed
    grades = coursework.grade(folder, seed, timeout, only)
    marks, out_of = round(sum(g.marks for g in grades), 2), sum(g.out_of for g in grades)
    if format == "json":
        rows = [g._asdict() for g in grades]
        say(json.dumps({"marks": marks, "out_of": out_of, "seed": seed, "exercises": rows}))
    else:
        for g in grades:
            line = f"{'pass' if g.passed else 'FAIL'}  {g.marks:>4g}/{g.out_of}  {g.exercise:<28}"
            say(f"{line}  {one_line(g.hint)}".rstrip())
        say(f"\n{marks:g} of {out_of} marks (seed {seed})")
    return 0 if all(g.passed for g in grades) else FAILED_CHECK
