"""Times dgemm and zgemm in the math mode split_int8, beside rsblas's default and cuBLAS's FP64.

The entries are normal random numbers. The orders are drawn from equal steps of their logarithm.
"""

import argparse
import ctypes
import random
import statistics
import sys
from collections.abc import Callable
from ctypes import byref, c_double, c_void_p

import torch

TYPES = {"d": torch.float64, "z": torch.complex128}
OPERATIONS = {"N": 111, "T": 112}
DEFAULT, SPLIT_INT8 = 0, 512
# Long enough for the card to meet its power limit.
ROUND_MS, ROUNDS = 100, 2


def milliseconds(call: Callable[[], object], repeats: int) -> float:
    start, end = (torch.cuda.Event(enable_timing=True) for _ in "ab")
    start.record()
    for _ in range(repeats):
        call()
    end.record()
    end.synchronize()
    return float(start.elapsed_time(end)) / repeats


def measure(library: ctypes.CDLL, handle: c_void_p, case: str) -> list[float]:
    """The three times, and the distance from cuBLAS's result. A tensor's rows are columns."""
    letter, ops, *lengths = case.split()
    op_a, op_b, (m, n, k) = ops[0], ops[1], map(int, lengths)
    shapes = [(k, m) if op_a == "N" else (m, k), (n, k) if op_b == "N" else (k, n), (n, m)]
    a, b, c = (torch.randn(shape, dtype=TYPES[letter], device="cuda") for shape in shapes)
    one, zero = ((c_double * 2)(value) for value in (1, 0))
    at_a, at_b, at_c = ((c_void_p(it.data_ptr()), it.shape[1]) for it in (a, b, c))
    values = (OPERATIONS[op_a], OPERATIONS[op_b], m, n, k, one, *at_a, *at_b, zero, *at_c)

    def ours(mode: int) -> None:
        library.rsblas_set_math_mode(handle, mode)
        if status := getattr(library, f"rsblas_{letter}gemm")(handle, *values):
            sys.exit(f"{case}: status {status}")

    def theirs() -> torch.Tensor:
        return torch.mm(b if op_b == "N" else b.T, a if op_a == "N" else a.T)

    # The second call waits for its kernel, if the first had an interim one.
    for mode in (DEFAULT, DEFAULT, SPLIT_INT8):
        ours(mode)
    distance = float((c - theirs()).norm() / c.norm())
    calls: list[Callable[[], object]] = [lambda: ours(SPLIT_INT8), lambda: ours(DEFAULT), theirs]
    repeats = 1 + int(ROUND_MS / milliseconds(theirs, 1))
    rounds = [[milliseconds(call, repeats) for call in calls] for _ in range(ROUNDS)]
    return [*map(statistics.mean, zip(*rounds, strict=True)), distance]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="the path of librsblas.so")
    parser.add_argument("--orders", type=int, nargs=2, default=[7000, 16384])
    parser.add_argument("--types", default="dz")
    parser.add_argument("--draw", type=int, default=6, help="the shapes of each type")
    parser.add_argument("--oblong", action="store_true", help="draw m, n and k apart")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    library, handle, dice = ctypes.CDLL(options.library), c_void_p(), random.Random(options.seed)
    if status := library.rsblas_create_handle(byref(handle)):
        sys.exit(f"rsblas_create_handle gave status {status}")
    least, most = options.orders
    print("case,split_int8_ms,default_ms,cublas_ms,over_default,ratio,distance")
    for letter in options.types:
        for step in range(options.draw):
            places = [dice.random() for _ in "mnk"]
            places = places if options.oblong else [(step + places[0]) / options.draw] * 3
            sizes = [str(round(least * (most / least) ** place)) for place in places]
            case = " ".join([letter, dice.choice(["NN", "NT", "TN", "TT"]), *sizes])
            split, default, cublas, distance = measure(library, handle, case)
            figures = (split, default, cublas, default / split, cublas / split)
            print(case, *(f"{it:.4g}" for it in figures), f"{distance:.1e}", sep=",", flush=True)


if __name__ == "__main__":
    main()
