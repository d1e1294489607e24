"""Runs each workload on cuBLAS and under the preload, and compares results and counts.

    judge.py PRELOAD PATTERN SECONDS

Each group of workloads has a process for each side, all at once. A process that fails is replaced,
so a fault on the GPU costs only the workload that caused it.
"""

import ctypes
import os
import pickle
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from workloads import WORKLOADS, Array, Workload


class Outcome(NamedTuple):
    """What a workload gave, and how many of its calls each library ran."""

    results: list[Array]
    taken: int
    left: int
    seconds: float


def counts() -> tuple[int, int]:
    taken, left = ctypes.c_uint64(), ctypes.c_uint64()
    read = getattr(ctypes.CDLL(None), "rsblas_cublas_counts", None)
    if read:
        read(ctypes.byref(taken), ctypes.byref(left))
    return taken.value, left.value


def work(folder: Path, names: list[str]) -> None:
    """The child's side: leaves a file for each workload that ends."""
    for name in names:
        start, (taken_before, left_before) = time.monotonic(), counts()
        results = WORKLOADS[name].run()
        taken, left = counts()
        outcome = (results, taken - taken_before, left - left_before, time.monotonic() - start)
        (folder / "part").write_bytes(pickle.dumps(outcome))
        (folder / "part").rename(folder / name)


def run_group(
    names: list[str], settings: dict[str, str], deadline: float
) -> tuple[dict[str, Outcome | str], str]:
    """Gives each workload's outcome or the reason that it has none, and all that was printed."""
    outcomes: dict[str, Outcome | str] = dict.fromkeys(names, "no time was left to start it")
    waiting, printed = list(names), ""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        while waiting and time.monotonic() < deadline:
            command = [sys.executable, "-B", "-X", "faulthandler", __file__, "--work", temporary]
            with (folder / "log").open("w") as log:
                try:
                    ended = subprocess.run(
                        command + waiting,
                        env=os.environ | settings,
                        stdout=log,
                        stderr=log,
                        timeout=deadline - time.monotonic(),
                        check=False,
                    )
                    end = f"exit status {ended.returncode}"
                    clean = ended.returncode == 0
                except subprocess.TimeoutExpired:
                    end, clean = "out of time", False
            text = (folder / "log").read_text(errors="replace")
            printed += text
            while waiting and (folder / waiting[0]).exists():
                name = waiting.pop(0)
                outcomes[name] = Outcome(*pickle.loads((folder / name).read_bytes()))
            if not clean:
                # An exception's traceback ends with its cause, and a crash's begins with it.
                _, crash, stack = text.partition("Fatal Python error")
                lines = (crash + stack).splitlines()[:5] if crash else text.splitlines()
                lines = [line[:200] for line in lines if " by rsblas, " not in line]
                culprit = waiting.pop(0) if waiting else names[-1]
                outcomes[culprit] = "\n         ".join([end, *lines[-5:]])
    return outcomes, printed


def difference(theirs: Array, ours: Array) -> float:
    """The largest difference over the largest magnitude; infinite if that means nothing."""
    if theirs.shape != ours.shape or not (np.isfinite(ours).all() and np.isfinite(theirs).all()):
        return np.inf
    scale = np.abs(theirs).max()
    return float(np.abs(ours.astype(np.complex128) - theirs).max() / scale) if scale else np.inf


def verdict(workload: Workload, theirs: Outcome | str, ours: Outcome | str) -> tuple[bool, str]:
    if isinstance(theirs, str):
        return False, f"without the preload: {theirs}"
    if isinstance(ours, str):
        return False, f"with the preload: {ours}"
    errors = [difference(*pair) for pair in zip(theirs.results, ours.results, strict=True)]
    faults = [
        f"result {index} differs by {error:.1e}"
        for index, error in enumerate(errors)
        if error > workload.tolerance
    ]
    if ours.taken == 0:
        faults.append("rsblas counted no call")
    if ours.left:
        faults.append("calls were left to cuBLAS")
    figures = (
        f"{max(errors):.0e} (limit {workload.tolerance:.0e}), "
        f"calls {ours.taken}/{ours.left}, {ours.seconds:.1f} s"
    )
    return not faults, "; ".join([figures, *faults[:4]])


def judge(preload: str, pattern: str, seconds: float) -> bool:
    start = time.monotonic()
    groups: dict[str, list[str]] = {}
    for name in filter(re.compile(pattern).search, WORKLOADS):
        groups.setdefault(WORKLOADS[name].group, []).append(name)
    plain = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    preloaded = plain | {"LD_PRELOAD": preload, "RSBLAS_CUBLAS_COUNTS": "1", "RSBLAS_LOG": "error"}
    with ThreadPoolExecutor(2 * len(groups) + 1) as pool:
        runs = [
            [pool.submit(run_group, names, side, start + seconds) for side in (plain, preloaded)]
            for names in groups.values()
        ]
    print("workload, largest relative difference, calls by rsblas/by cuBLAS, time with the preload")
    verdicts, log = [], ""
    for without, under in runs:
        (theirs, _), (ours, printed) = without.result(), under.result()
        log += printed
        for name, outcome in ours.items():
            passed, reason = verdict(WORKLOADS[name], theirs[name], outcome)
            print("ok    " if passed else "FAILED", name, reason)
            verdicts.append(passed)
    reported = re.findall(r"^rsblas: (cublas\w+): (\d+) by rsblas, (\d+) by", log, re.MULTILINE)
    print("by rsblas:", *sorted({name[6:] for name, taken, _ in reported if int(taken)}))
    print("by cuBLAS:", *sorted({name[6:] for name, _, left in reported if int(left)}))
    messages = {line for line in log.splitlines() if re.match(r"rsblas: (?!.* by rsblas, )", line)}
    for message in sorted(messages)[:8]:
        print(message[:300])
    print(f"{sum(verdicts)} of {len(verdicts)} passed in {time.monotonic() - start:.0f} s")
    return bool(verdicts) and all(verdicts)


if __name__ == "__main__":
    if sys.argv[1] == "--work":
        work(Path(sys.argv[2]), sys.argv[3:])
    else:
        sys.exit(not judge(sys.argv[1], sys.argv[2], float(sys.argv[3])))
