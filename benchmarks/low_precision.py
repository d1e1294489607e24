"""Times products of bf16, f16 and int8 on the CPU beside PyTorch's and MKL's, on random shapes.

MKL's results are 32 bits wide, and its int8 takes an unsigned B, so no entry of B is negative.
"""

import argparse
import ctypes
import random
import sys
import time
from collections.abc import Callable
from ctypes import byref, c_float, c_int, c_void_p
from typing import Any

import torch
from ratios import compare

# PyTorch's type, rsblas's numbers for the factors, the result and the sums, and MKL's function.
KINDS = {
    "bf16": (torch.bfloat16, (168, 168, 151), "cblas_gemm_bf16bf16f32"),
    "f16": (torch.float16, (150, 150, 151), "cblas_gemm_f16f16f32"),
    "int8": (torch.int8, (160, 162, 162), "cblas_gemm_s8u8s32"),
}
ORDERS, SECONDS = (500, 4096), 0.05
COLUMN_MAJOR, FIXED_OFFSET, OPERATIONS = 102, 173, {"N": 111, "T": 112}


def product(name: str, library: Any, case: str) -> Callable[[], Any]:
    """A tensor's rows are a matrix's columns."""
    kind, ops, *lengths = case.split()
    op_a, op_b, (m, n, k) = ops[0], ops[1], map(int, lengths)
    dtype, (factors, output, sums), function = KINDS[kind]
    torch.manual_seed(1)
    a = torch.randint(-60, 60, (k, m) if op_a == "N" else (m, k), dtype=torch.int8)
    b = torch.randint(0, 60, (n, k) if op_b == "N" else (k, n), dtype=torch.int8)
    is_integer, wide = kind == "int8", torch.int32 if kind == "int8" else torch.float32
    a, b = (it if is_integer else it.to(dtype) / 61 for it in (a, b))
    d = torch.empty(n, m, dtype=wide if is_integer or name == "mkl" else dtype)
    if name == "torch":
        left, right = b if op_b == "N" else b.T, a if op_a == "N" else a.T
        return lambda: (torch._int_mm if is_integer else torch.mm)(left, right, out=d)
    at_a, at_b, at_d = (c_void_p(it.data_ptr()) for it in (a, b, d))
    sizes, lda, ldb = (OPERATIONS[op_a], OPERATIONS[op_b], m, n, k), a.shape[1], b.shape[1]
    values: tuple[Any, ...]
    if name == "rsblas":
        handle, function = c_void_p(), "rsblas_gemm_ex"
        library.rsblas_create_host_handle(byref(handle))
        one, zero = (byref((c_int if is_integer else c_float)(it)) for it in (1, 0))
        values = (handle, *sizes, one, at_a, factors, lda, at_b, factors, ldb, zero)
        values += (*(at_d, output, m) * 2, sums, 0, 0, 0)
    elif is_integer:
        values = (COLUMN_MAJOR, *sizes[:2], FIXED_OFFSET, *sizes[2:], c_float(1), at_a, lda, 0)
        values += (at_b, ldb, 0, c_float(0), at_d, m, byref(c_int(0)))
    else:
        values = (COLUMN_MAJOR, *sizes, c_float(1), at_a, lda, at_b, ldb, c_float(0), at_d, m)
    return lambda: (getattr(library, function)(*values), a, b, d)[-1]


def work(name: str, file: str) -> None:
    library = ctypes.CDLL(file) if file else None
    if name == "rsblas":
        # PyTorch's threads would spin on its cores after they have made the data.
        torch.set_num_threads(1)
    for case in sys.stdin:
        run = product(name, library, case)
        times: list[float] = []
        total = run()
        while sum(times) < SECONDS or len(times) < 2:
            start = time.perf_counter()
            run()
            times.append(time.perf_counter() - start)
        print(min(times), total.float().abs().sum(dtype=torch.float64).item())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="the path of librsblas.so")
    parser.add_argument("--mkl", help="the path of libmkl_rt.so")
    parser.add_argument("--no-torch", action="store_true", help="where it has no fast kernel")
    parser.add_argument("--only", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--draw", type=int, default=8, help="the shapes of each type")
    parser.add_argument("--passes", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    dice, (least, most), cases = random.Random(options.seed), ORDERS, []
    for kind in options.only * options.draw:
        sizes = [round(least * (most / least) ** dice.random()) for _ in "mnk"]
        sizes = dice.choice([sizes, [it // 64 * 64 + 64 for it in sizes]])
        cases.append(" ".join([kind, dice.choice(["NN", "TN", "TN", "NT"]), *map(str, sizes)]))
    files = {"rsblas": options.library, "torch": None if options.no_torch else "", "mkl": options.mkl}
    worker = [sys.executable, "-B", __file__, "--work"]
    commands = {name: [*worker, name, file] for name, file in files.items() if file is not None}
    compare(sorted(cases), commands, options.passes)


if __name__ == "__main__":
    work(*sys.argv[2:]) if sys.argv[1:2] == ["--work"] else main()
