"""Steps: functions of a view and at most one subject, whose results are kept."""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar

P = ParamSpec("P")
T = TypeVar("T", covariant=True)
V = TypeVar("V")

_QUESTIONS = ("fact", "file", "folder", "names", "path", "size", "time")
STEPS: dict[str, "Step[..., Any]"] = {}


class Reader(Protocol):
    variant: str

    def get(self, name: str) -> Any: ...


class Traits(NamedTuple):
    """`activity` marks real work: it shows as progress, and `--explain` says why it ran.

    With `forks`, many subjects are spread over processes. A `tracked` step is one that
    `Graph.tracked_by` reports. A `barrier` is cheap, reads no other barrier, and is run again at
    once when its reads change, so that a change which it hides disturbs nothing above it.
    A `shared` step runs once, in the main variant, whichever asks for it.
    """

    activity: str = ""
    forks: bool = False
    tracked: bool = False
    barrier: bool = False
    shared: bool = False
    label: str = ""


class Step(Generic[P, T]):
    """Calling one records the read. Its result must pickle, and its repr must tell all of it."""

    def __init__(self, kind: str, function: Callable[..., Any], traits: Traits, is_job: bool):
        assert kind not in (*STEPS, *_QUESTIONS), kind
        self.kind, self.function, self.traits, self.is_job = kind, function, traits, is_job
        STEPS[kind] = self

    def __call__(self, view: Reader, /, *subject: P.args, **_: P.kwargs) -> T:
        result: T = view.get(self.name(view.variant, *subject))
        return result

    def name(self, variant: str, *subject: object) -> str:
        """As in "page accuracy", or "page@de accuracy" for a variant."""
        kind = f"{self.kind}@{variant}" if variant and not self.traits.shared else self.kind
        return f"{kind} {subject[0]}" if subject else kind


def variant_of(name: str) -> str:
    return name.partition(" ")[0].partition("@")[2]


def _kind_in(name: str) -> str:
    return name.partition(" ")[0].partition("@")[0]


def step_of(name: str) -> Step[..., Any] | None:
    """None for a question."""
    return STEPS.get(_kind_in(name))


def step_named(name: str) -> Step[..., Any]:
    return STEPS[_kind_in(name)]


def step(kind: str, **traits: Any) -> Callable[[Callable[Concatenate[V, P], T]], Step[P, T]]:
    return lambda function: Step(kind, function, Traits(**traits), is_job=False)


def job(
    kind: str, **traits: Any
) -> Callable[[Callable[Concatenate[V, P], Callable[[], T]]], Step[P, T]]:
    """A step that waits for another process. It reads first, and returns the work for a thread."""
    return lambda function: Step(kind, function, Traits(**traits), is_job=True)


class Fingerprinted(NamedTuple, Generic[T]):
    """A result whose readers run again only if `fingerprint` changes."""

    fingerprint: str
    value: T

    def __repr__(self) -> str:
        return self.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)
