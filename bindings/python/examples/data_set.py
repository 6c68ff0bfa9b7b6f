"""Makes a graded data set without duplicates on a Dask cluster, and writes it as Parquet in parts.

    pip install 'dask[dataframe,distributed]'
    python data_set.py puzzles --kinds 9x9 '9x9 killer' --levels easy hard --count 100000

With `--scheduler tcp://HOST:8786` it runs on that cluster, whose workers need sudokit and must all
reach the folder, which may be an address such as `s3://bucket/puzzles`.

A puzzle depends only on the seed, its kind, its level and its index. So any task can be done again
anywhere, and the rows and their parts are the same however many workers there are, or are lost.
"""

import argparse
from collections.abc import Sequence
from typing import NamedTuple

import dask.dataframe as dd
import fsspec
import pandas as pd
from dask.distributed import Client

import sudokit

COLUMNS = {
    "id": "int64",
    "kind": "string",
    "level": "string",
    "index": "int64",
    "puzzle": "string",
    "solution": "string",
    "rating": "Float64",
    "effort": "int64",
    "canonical": "string",
}


class Batch(NamedTuple):
    """The work of one task."""

    seed: int
    kind: str
    level: str
    indices: range
    first_id: int


def batches(
    seed: int, kinds: Sequence[str], levels: Sequence[str], count: int, size: int
) -> list[Batch]:
    series = [(kind, level) for kind in kinds for level in levels]
    return [
        Batch(seed, kind, level, range(start, min(start + size, count)), nth * count + start)
        for nth, (kind, level) in enumerate(series)
        for start in range(0, count, size)
    ]


def table(rows: Sequence[Sequence[object]]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=list(COLUMNS)).astype(COLUMNS)


def make(batch: Batch) -> pd.DataFrame:
    rows = []
    for row_id, index in enumerate(batch.indices, batch.first_id):
        puzzle = sudokit.generate(batch.seed, batch.level, index, batch.kind)
        solution = " ".join(map(str, puzzle.solution.digits))
        form = str(puzzle.givens.canonical())
        origin = (row_id, batch.kind, batch.level, index)
        rows.append((*origin, str(puzzle), solution, puzzle.rating, puzzle.effort, form))
    return table(rows)


def first_of_each_form(part: pd.DataFrame) -> pd.DataFrame:
    # Rows arrive in any order, so their ids decide which is kept.
    return part.sort_values("id").drop_duplicates("canonical").reset_index(drop=True)


def write(folder: str, work: Sequence[Batch], parts: int) -> None:
    """Runs on the current client. Rows with one canonical form meet in one part."""
    empty = table([])
    puzzles = dd.from_map(make, work, meta=empty)
    gathered = puzzles.shuffle("canonical", npartitions=parts, shuffle_method="tasks")
    distinct = gathered.map_partitions(first_of_each_form, meta=empty)
    distinct.to_parquet(folder, write_index=False)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Makes a graded data set without duplicates.")
    parser.add_argument("folder", help="a new or empty folder for the Parquet files")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--kinds", nargs="+", default=["9x9"])
    parser.add_argument("--levels", nargs="+", default=["easy", "medium", "hard"])
    parser.add_argument("--count", type=int, default=10_000, help="for each kind and level")
    parser.add_argument("--batch", type=int, default=1000, help="puzzles in one task")
    parser.add_argument("--parts", type=int, default=8, help="each must fit in a worker's memory")
    parser.add_argument(
        "--scheduler", help="its address; by default the work stays on this machine"
    )
    options = parser.parse_args(arguments)
    # Parts of an earlier run would pass for parts of this one.
    files, path = fsspec.url_to_fs(options.folder)
    if files.exists(path) and files.ls(path):
        parser.error(f"{options.folder} is not empty")
    work = batches(options.seed, options.kinds, options.levels, options.count, options.batch)
    with Client(options.scheduler) if options.scheduler else Client(dashboard_address=None):
        write(options.folder, work, options.parts)


if __name__ == "__main__":
    main()
