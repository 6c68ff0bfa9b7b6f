"""The Dask example, on clusters of this machine."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import pytest
from dask.distributed import Client, LocalCluster

import sudokit

EXAMPLE = Path(__file__).parent.parent / "examples" / "data_set.py"
# A 4x4 has few puzzles, so there are duplicates to drop.
KINDS, LEVELS, COUNT = ["4x4", "6x6 killer", "9x9"], ["easy", "medium"], 120


def run(folder, cluster, meanwhile=lambda client: None):
    command = [sys.executable, EXAMPLE, folder, "--kinds", *KINDS, "--levels", *LEVELS]
    command += ["--count", str(COUNT), "--batch", "7", "--parts", "3"]
    with subprocess.Popen([*command, "--scheduler", cluster.scheduler_address]) as example:
        with Client(cluster) as client:
            meanwhile(client)
        assert example.wait(timeout=300) == 0
    return {part.name: pd.read_parquet(part) for part in sorted(folder.iterdir())}


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    with local_cluster(1) as cluster:
        return run(tmp_path_factory.mktemp("alone"), cluster)


def test_the_set_has_the_first_puzzle_of_each_form(parts):
    first = {}
    for kind, level in [(kind, level) for kind in KINDS for level in LEVELS]:
        for index in range(COUNT):
            puzzle = sudokit.generate(2026, level, index, kind)
            first.setdefault(puzzle.givens.canonical(), (str(puzzle), level, puzzle.effort))
    assert len(parts) == 3 and len(first) < len(KINDS) * len(LEVELS) * COUNT
    rows = pd.concat(parts.values()).sort_values("id")
    assert list(zip(rows.puzzle, rows.level, rows.effort, strict=True)) == list(first.values())
    assert (rows.rating.notna() == (rows.kind == "9x9")).all()


def test_the_parts_are_the_same_on_two_workers_and_after_one_is_killed(parts, tmp_path):
    def kill_one_that_has_results(client):
        pids, deadline = client.run(os.getpid), time.monotonic() + 120
        while not (busy := [worker for worker, keys in client.has_what().items() if keys]):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        os.kill(pids[busy[0]], signal.SIGKILL)
        assert not list(tmp_path.glob("killed/*"))

    with local_cluster(2) as cluster:
        runs = [
            run(tmp_path / "together", cluster),
            run(tmp_path / "killed", cluster, kill_one_that_has_results),
        ]
    for again in runs:
        assert again.keys() == parts.keys()
        assert all(again[name].equals(parts[name]) for name in parts)
