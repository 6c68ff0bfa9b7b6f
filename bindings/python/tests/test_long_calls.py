"""Time limits, Ctrl-C and the GIL."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import pytest

import sudokit

# Each would run for minutes at least.
ENDLESS: list[Callable[..., Any]] = [
    partial(sudokit.read("." * 81).count_solutions, 2**63),
    partial(sudokit.read("." * 256).count_solutions, 2**63),
    partial(sudokit.count_batch, np.zeros((1, 81), np.uint8), 2**63),
    partial(sudokit.generate_batch, 1, 10**6, level="expert"),
    partial(sudokit.generate_batch, 1, 10**5, kind="16x16"),
    partial(sudokit.generate, 1, "extreme", kind="25x25 killer"),
]


@pytest.fixture
def no_forced_switches() -> Iterator[None]:
    """Lets another thread run only when this one gives up the GIL."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    yield
    sys.setswitchinterval(interval)


@pytest.mark.parametrize("call", ENDLESS)
def test_a_time_limit(call: Callable[..., Any]) -> None:
    with pytest.raises(sudokit.UndecidedError, match=r"time limit of 0\.05 s"):
        call(time_limit=0.05)


KILLER = sudokit.generate(1, "hard", kind="9x9 killer")
EXTREME = sudokit.generate(1, "extreme")


@pytest.mark.skipif(sys.platform != "linux", reason="counts the threads in /proc")
@pytest.mark.parametrize(
    "call",
    [
        partial(sudokit.generate, 1, "extreme", kind="25x25"),
        partial(sudokit.generate_batch, 1, 1, level="extreme", kind="25x25"),
        partial(KILLER.hint, KILLER.givens),
        KILLER.steps,
        EXTREME.steps,
        sudokit.Game(KILLER).hint,
        sudokit.Game(KILLER).apply_hint,
    ],
)
def test_stopped_work_leaves_no_thread(call: Callable[..., Any]) -> None:
    threads = set(os.listdir("/proc/self/task"))
    with pytest.raises(sudokit.UndecidedError):
        call(time_limit=0)
    assert set(os.listdir("/proc/self/task")) <= threads


@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c(call: Callable[..., Any]) -> None:
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt) as caught:
            threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
            call(time_limit=60)
    finally:
        signal.signal(signal.SIGINT, handler)
    assert not isinstance(caught.value.__context__, sudokit.UndecidedError)


PUZZLE = sudokit.generate(1, "expert")
BOARDS = np.array([PUZZLE.givens] * 4)


@pytest.mark.usefixtures("no_forced_switches")
@pytest.mark.parametrize(
    "call",
    [
        partial(sudokit.generate, 1),
        partial(sudokit.generate_batch, 1, 2),
        partial(sudokit.is_valid_batch, BOARDS),
        partial(sudokit.solve_batch, BOARDS),
        partial(sudokit.count_batch, BOARDS, 2),
        partial(sudokit.level_batch, BOARDS),
        partial(sudokit.rating_batch, BOARDS),
        PUZZLE.givens.solve,
        PUZZLE.steps,
    ],
)
def test_the_gil_is_released(call: Callable[[], Any]) -> None:
    call()  # A first call may import, which releases the GIL too.
    go, has_run = threading.Event(), threading.Event()

    def other() -> None:
        go.wait()
        has_run.set()

    threading.Thread(target=other).start()
    go.set()
    assert any((call(), has_run.is_set())[1] for _ in range(10**6))
