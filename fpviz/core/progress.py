"""Lets long loops report progress, and be stopped, without knowing who is watching."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[float], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def checkpoint(done: float) -> None:
    """Report the share of the current job that is done. The listener may raise to stop it."""
    if listener := _listener.get():
        listener(done)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Send this thread's checkpoints to `listener`."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
