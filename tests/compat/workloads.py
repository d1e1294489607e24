"""What the judge runs: ordinary uses of CuPy and PyTorch, on seeded data made on the host."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Workload(NamedTuple):
    """`tolerance` bounds a result's largest difference over its largest magnitude."""

    group: str
    run: Callable[[], list[Array]]
    tolerance: float


class CuPy:
    """CuPy's modules, and a source of arrays of one type."""

    def __init__(self, dtype: str) -> None:
        self.cp, self.blas = import_module("cupy"), import_module("cupy.cublas")
        self.dtype, self.random = np.dtype(dtype), np.random.default_rng(1)

    def host(self, *shape: int) -> Array:
        # The mean keeps sums from cancelling, so that a relative difference means something.
        real, imaginary = self.random.normal(0.25, 1, (2, *shape))
        values: Array = real + 1j * imaginary if self.dtype.kind == "c" else real
        return values.astype(self.dtype)

    def array(self, *shape: int, order: str = "C") -> Any:
        values = self.host(*shape)
        return self.cp.asarray(np.asfortranarray(values) if order == "F" else values)

    def triangle(self, *shape: int) -> Any:
        """Both triangles are well conditioned."""
        values = self.host(*shape) / shape[-1] + 2 * np.eye(shape[-1])
        return self.cp.asarray(values.astype(self.dtype))


def matmul(on: CuPy) -> list[Any]:
    a, b, square = on.array(257, 130), on.array(130, 67), on.array(512, 512)
    return [a @ b, on.cp.dot(a.T, a), on.cp.dot(square, square.T)]


def batched_matmul(on: CuPy) -> list[Any]:
    a = on.array(6, 33, 40)
    broadcast = on.cp.matmul(on.array(3, 1, 33, 40), on.array(1, 2, 40, 17))
    return [on.cp.matmul(a, on.array(6, 40, 17)), broadcast]


def level1(on: CuPy) -> list[Any]:
    x, y, blas = on.array(10_001), on.array(10_001), on.blas
    dot = blas.dotc if on.dtype.kind == "c" else blas.dot
    on_host = dot(x, y, out=np.zeros((), on.dtype))
    results = [dot(x, y), on_host, blas.nrm2(x), blas.asum(x), blas.iamax(x), blas.iamin(x)]
    blas.axpy(0.5, x, y)
    blas.scal(on.array(1), x)
    return [*results, x, y]


def level2(on: CuPy) -> list[Any]:
    a, x, y = on.array(300, 200, order="F"), on.array(200), on.array(300)
    on.blas.gemv("N", 0.5, a, x, 2.0, y)
    on.blas.gemv("H", on.array(1), a, y, on.array(1), x)
    (on.blas.gerc if on.dtype.kind == "c" else on.blas.ger)(0.01, y, x, a)
    if on.dtype.kind == "f":
        on.blas.sbmv(3, 0.5, on.array(4, 200, order="F"), on.array(200), 1.5, x, lower=True)
    return [a, x, y]


def level3(on: CuPy) -> list[Any]:
    a, b, c = (on.array(*shape, order="F") for shape in ((90, 70), (90, 50), (70, 50)))
    return [
        on.blas.gemm("H", "N", a, b, out=c, alpha=0.5, beta=2.0),
        on.blas.geam("N", "T", 0.5, a, 2.0, on.array(70, 90, order="F")),
        on.blas.dgmm("L", a, on.array(90)),
        on.blas.syrk("N", a, lower=True),
    ]


def triangular(on: CuPy) -> list[Any]:
    solve = partial(import_module("cupyx.scipy.linalg").solve_triangular, check_finite=False)
    a, b = on.triangle(200, 200), on.array(200, 37)
    return [
        solve(a, b, lower=True),
        solve(a, b, trans="C", unit_diagonal=True),
        solve(a, on.array(200)),
        solve(on.triangle(5, 24, 24), on.array(5, 24, 7), lower=True),
    ]


def own_stream(on: CuPy) -> list[Any]:
    """Each product needs the sum before it, which is not BLAS: another stream would not wait."""
    a, b = on.cp.asarray(on.host(1024, 1024) / 1024), on.array(1024, 1024)
    on.cp.cuda.Device().synchronize()
    with on.cp.cuda.Stream(non_blocking=True) as stream:
        for _ in range(8):
            b = a @ b + b
        stream.synchronize()
    return [b]


def inverse(on: CuPy) -> list[Any]:
    small, large = on.triangle(40, 6, 6), on.triangle(4, 90, 90)
    inverses = [on.cp.linalg.inv(small), on.cp.linalg.inv(large)]
    return [*inverses, on.cp.linalg.solve(large, on.array(4, 90, 3))]


def on_cupy(workload: Callable[[CuPy], list[Any]], dtype: str) -> list[Array]:
    on = CuPy(dtype)
    return [on.cp.asnumpy(result) for result in workload(on)]


def train(dtype: str, *, tf32: bool = False, graph: bool = False) -> list[Array]:
    """Five steps on a layer of attention and a perceptron: the losses and the last gradients."""
    torch = import_module("torch")
    torch.manual_seed(1)
    torch.backends.cuda.matmul.allow_tf32 = tf32
    on_gpu = {"device": "cuda", "dtype": getattr(torch, dtype)}
    sizes = [(64, 192), (64, 256), (256, 8)]
    model = torch.nn.ModuleList(torch.nn.Linear(*size) for size in sizes).to(**on_gpu)
    attend, widen, narrow = model
    x = torch.randn(16, 32, 64).to(**on_gpu)
    target = x[..., :8].float().sin()

    def step() -> Any:
        model.zero_grad()
        query, key, value = attend(x).chunk(3, dim=-1)
        mixed = x + (query @ key.transpose(1, 2) / 8).softmax(dim=-1) @ value
        loss = (narrow(widen(mixed).tanh()).float() - target).square().mean()
        # Scaled, as half precision is trained, so that the gradients do not underflow.
        (256 * loss).backward()
        with torch.no_grad():
            for weight in model.parameters():
                weight.sub_(weight.grad, alpha=0.1 / 256)
        return loss.detach()

    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        losses = [step() for _ in range(5)]
    torch.cuda.synchronize()
    if graph:
        captured = torch.cuda.CUDAGraph()
        with torch.cuda.graph(captured):
            losses.append(step())
        for _ in range(3):
            captured.replay()
    results = [torch.stack(losses), *(layer.weight.grad for layer in model)]
    arrays = [result.cpu().double().numpy() for result in results]
    assert arrays[0][-1] < arrays[0][0], f"the loss did not fall: {arrays[0]}"
    return arrays


def tolerance(dtype: str) -> float:
    """Two orders of summation differ by a few roundings of the sum's type, or one of a half."""
    if dtype.endswith("float16"):
        return 4 * (2.0**-7 if dtype == "bfloat16" else 2.0**-10)
    return 64 * float(np.finfo(np.dtype(dtype)).eps)


def all_workloads() -> dict[str, Workload]:
    found = {}
    for dtype in ("float32", "float64", "complex64", "complex128", "float16"):
        uses = [matmul, batched_matmul]
        uses += [] if dtype == "float16" else [level1, level2, level3, triangular, inverse]
        uses += [own_stream] if dtype == "float64" else []
        for use in uses:
            run = partial(on_cupy, use, dtype)
            group = dtype + ("-products" if use in (matmul, batched_matmul, own_stream) else "")
            found[f"cupy-{use.__name__}-{dtype}"] = Workload(group, run, tolerance(dtype))
    for dtype in ("float32", "float64", "bfloat16", "float16"):
        group = "torch-half" if dtype.endswith("16") else "torch"
        found[f"torch-train-{dtype}"] = Workload(group, partial(train, dtype), tolerance(dtype))
    single = tolerance("float32")
    found["torch-graph"] = Workload("torch", partial(train, "float32", graph=True), single)
    run = partial(train, "float32", tf32=True)
    found["torch-tf32"] = Workload("torch-half", run, tolerance("float16"))  # TF32 has its digits.
    return found


WORKLOADS = all_workloads()
