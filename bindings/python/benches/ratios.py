"""Times the batch calls of the installed package beside loops in Rust, on the same boards.

The two take turns, and the least time of each counts.
"""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import sudokit

ROUNDS = 200
CALLS: dict[str, Callable[[Any], object]] = {
    "validate": sudokit.is_valid_batch,
    "solve": sudokit.solve_batch,
    "generate": lambda boards: sudokit.generate_batch(1, len(boards)),
}
JOBS = [
    ("validate", 10_000, "uint8"),
    ("validate", 1_000_000, "uint8"),
    ("validate", 10_000, "int64"),
    ("solve", 2000, "uint8"),
    ("solve", 2000, "int64"),
    ("generate", 100, "uint8"),
]


def main() -> None:
    puzzles, _ = sudokit.generate_batch(1, 2000)
    command = ["cargo", "run", "--quiet", "--release", "--example", "loops"]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, cwd=Path(__file__).parent, stdin=pipe, stdout=pipe, text=True
    ) as loops:
        assert loops.stdin and loops.stdout
        print("job          boards  dtype    Rust ns  Python ns  ratio")
        for job, count, dtype in JOBS:
            boards = np.resize(puzzles, (count, 81)).astype(dtype)
            rust = python = float("inf")
            for _ in range(ROUNDS):
                print(job, count, file=loops.stdin, flush=True)
                rust = min(rust, float(loops.stdout.readline()))
                start = time.perf_counter()
                CALLS[job](boards)
                python = min(python, time.perf_counter() - start)
            each = f"{rust / count * 1e9:10.1f} {python / count * 1e9:10.1f}"
            print(f"{job:9} {count:9}  {dtype} {each} {python / rust:6.2f}")


if __name__ == "__main__":
    main()
