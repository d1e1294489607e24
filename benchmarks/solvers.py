"""Times the batched solvers beside cuBLAS's and cuSOLVER's, on random orders, types and batches.

cuBLAS's go through the preload. Both libraries get the same data, and their results are compared.
"""

import argparse
import ctypes
import math
import random
import re
import statistics
import sys
from collections.abc import Callable
from ctypes import byref, c_int
from pathlib import Path
from typing import Any

import torch
from cublas import Call, Library, argument

KINDS = ["getrf", "getrs", "getri", "potrf", "potrs", "geqrf", "gels"]
TYPES = {"s": torch.float32, "d": torch.float64, "c": torch.complex64, "z": torch.complex128}
ORDERS, BATCH_BYTES, MEMBERS = (4, 256), (1e6, 2e8), (16, 200_000)
# rsblas's numbers for the lower and the upper triangle, which are cuSOLVER's 0 and 1.
FILLS = (122, 121)
ROUNDS = 3


class Cholesky:
    """Either library's potrf and potrs, which have the same arguments."""

    def __init__(self, file: str) -> None:
        self.file, self.handle = ctypes.CDLL(file), ctypes.c_void_p()
        self.is_ours = hasattr(self.file, "rsblas_create_handle")
        create = "rsblas_create_handle" if self.is_ours else "cusolverDnCreate"
        if status := getattr(self.file, create)(byref(self.handle)):
            sys.exit(f"{create} gave status {status}")

    def call(self, letter: str, routine: str, fill: int, *values: Any) -> None:
        ours, theirs = f"rsblas_{letter}{routine}_batched", f"cusolverDn{letter.upper()}{routine}"
        name, fill = (ours, FILLS[fill]) if self.is_ours else (f"{theirs}Batched", fill)
        if status := getattr(self.file, name)(self.handle, fill, *map(argument, values)):
            raise RuntimeError(f"{name} gave status {status}")


def pointers(batch: Any) -> Any:
    step = batch[0].numel() * batch.element_size()
    return batch.data_ptr() + step * torch.arange(len(batch), device="cuda")


class Case:
    """A tensor's rows are a matrix's columns. The pivots leave no doubt, so the results agree."""

    def __init__(self, kind: str, dice: random.Random) -> None:
        def between(least: float, most: float) -> int:
            return round(least * math.pow(most / least, dice.random()))

        self.kind, self.letter, self.fill = kind, dice.choice("ssddcz"), dice.randrange(2)
        self.n = n = dice.choice([between(*ORDERS), between(*ORDERS), 1 << dice.randint(2, 8)])
        self.m = dice.choice([n, between(n, 2 * n)]) if kind in ("geqrf", "gels") else n
        self.sides = dice.choice([1, between(1, n)]) if kind in ("getrs", "gels") else 1
        dtype = TYPES[self.letter]
        count = between(*BATCH_BYTES) // (self.m * n * dtype.itemsize)
        self.count = min(max(count, MEMBERS[0]), MEMBERS[1])
        a = torch.randn(self.count, n, self.m, dtype=dtype, device="cuda") / n
        a = a + a.mH if kind.startswith("po") else a
        a.diagonal(dim1=1, dim2=2).add_(4)
        if kind.startswith("get"):
            order = torch.rand(self.count, 1, n, device="cuda").argsort()
            a = a.gather(2, order.expand_as(a))
        self.a = a.contiguous()
        cols = n if kind == "getri" else self.sides
        self.b = torch.randn(self.count, cols, self.m, dtype=dtype, device="cuda")
        self.pivots = torch.zeros(self.count, n, dtype=torch.int32, device="cuda")
        self.infos = torch.zeros(self.count, dtype=torch.int32, device="cuda")

    def __str__(self) -> str:
        fill = "LU"[self.fill] + " " if self.kind.startswith("po") else ""
        return f"{self.letter} {fill}{self.m}x{self.n} with {self.sides} ({self.count})"

    def call(self, kind: str, blas: Library, cholesky: Cholesky) -> Call:
        m, n, a, b, info = self.m, self.n, pointers(self.a), pointers(self.b), byref(c_int())
        lists = {
            "getrf": (n, a, n, self.pivots, self.infos),
            "getrs": (0, n, self.sides, a, n, self.pivots, b, n, info),
            "getri": (n, a, n, self.pivots, b, n, self.infos),
            "potrf": (n, a, n, self.infos),
            "potrs": (n, 1, a, n, b, n, *([] if cholesky.is_ours else [self.infos])),
            "geqrf": (m, n, a, m, b, info),
            "gels": (0, m, n, self.sides, a, m, b, m, info, self.infos),
        }
        values = (*lists[kind], self.count)
        if kind.startswith("po"):
            return lambda: cholesky.call(self.letter, kind, self.fill, *values)
        return lambda: blas.call(f"cublas{self.letter.upper()}{kind}Batched", blas.blas, *values)

    def result(self) -> Any:
        """cuSOLVER's potrf spoils the other triangle, and the two choose reflections' signs apart."""
        views: dict[str, Callable[[], Any]] = {
            "getrf": self.a.clone,
            "potrf": self.a.tril if self.fill else self.a.triu,
            "geqrf": lambda: self.a.tril().abs(),
        }
        return views.get(self.kind, self.b[..., : self.n].clone)()

    def measure(self, sides: list[tuple[Library, Cholesky]]) -> tuple[list[float], float]:
        """Each side's median time, and the distance between their results."""
        if self.kind in ("getrs", "getri", "potrs"):
            self.call(self.kind[:-1] + "f", *sides[1])()
        a, b = self.a.clone(), self.b.clone()
        times, results = [], []
        for run in [self.call(self.kind, *side) for side in sides]:
            marks = [[torch.cuda.Event(enable_timing=True) for _ in "ab"] for _ in range(ROUNDS + 1)]
            for start, end in marks:
                # The GPU stays busy while the host queues the call.
                torch.cuda._sleep(600_000)
                self.a.copy_(a), self.b.copy_(b)
                start.record()
                run()
                end.record()
            results.append(self.result())
            torch.cuda.synchronize()
            times.append(1e3 * statistics.median(it.elapsed_time(end) for it, end in marks[1:]))
        return times, float((results[0] - results[1]).abs().max() / results[1].abs().max())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("preload", type=Path, help="the path of librsblas-cublas.so")
    parser.add_argument("--only", default="", help="a pattern for the routines' names")
    parser.add_argument("--draw", type=int, default=24, help="the cases of each routine")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    cusolver = f"libcusolver.so.{int(torch.version.cuda.split('.')[0]) - 1}"
    ours = Library(str(options.preload)), Cholesky(str(options.preload.parent / "../librsblas.so"))
    sides = [ours, (Library(), Cholesky(cusolver))]
    ratios: dict[str, list[float]] = {}
    print("routine,case,rsblas_us,nvidia_us,ratio,distance")
    for kind in filter(re.compile(options.only).search, KINDS):
        dice, ratios[kind] = random.Random(f"{kind}{options.seed}"), []
        for case in (Case(kind, dice) for _ in range(options.draw)):
            (own, theirs), apart = case.measure(sides)
            print(f"{kind},{case},{own:.1f},{theirs:.1f},{theirs / own:.3f},{apart:.1e}", flush=True)
            if ours[0].calls_left() or not apart < 500 * torch.finfo(case.a.dtype).eps:
                sys.exit("that call was left to cuBLAS, or the results differ")
            ratios[kind].append(theirs / own)
    for kind, found in [*ratios.items(), ("all", [it for own in ratios.values() for it in own])]:
        mean = statistics.geometric_mean(found)
        print(f"{kind}: mean {mean:.2f}, worst {min(found):.2f}", file=sys.stderr)


if __name__ == "__main__":
    main()
