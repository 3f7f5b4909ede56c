"""Lets ordinary code call slow work, which is written as coroutines for a browser's sake.

There, decoding and the networks answer later. Everywhere else they answer at once.
"""

from collections.abc import Coroutine
from contextlib import closing
from typing import Any, TypeVar

Value = TypeVar("Value")


def at_once(coroutine: Coroutine[Any, Any, Value]) -> Value:
    """Run a coroutine that never waits. Unlike `asyncio.run`, this works inside an event loop."""
    with closing(coroutine):
        try:
            coroutine.send(None)
        except StopIteration as end:
            value: Value = end.value
            return value
    raise RuntimeError("This has to wait, so await it instead")
