"""How the kernel is compiled, and where the machine code is kept between runs."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

from spades.fingerprint import fingerprint

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> str:
    # Numba notices an edit only in a function's own file, not in what it calls. A folder named
    # after all of the kernel's source misses nothing, and suits a read-only install too.
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("spades")
    return str(Path(root, f"kernel-{fingerprint('kernel')[:16]}"))


_CACHE_FOLDER = _cache_folder()


def compiled(function: Function) -> Function:
    """Compile on first use. The function cannot allocate, so it counts no references either."""
    options: dict[str, Any] = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(Function, numba.njit(nogil=True, **options)(function))


def entry_point(function: Function) -> Function:
    """Compiled, and kept on disk with all that it calls.

    Only these are kept, and each has one signature: when processes compile several signatures of
    a function at once, Numba can file one's code under another's name.
    """
    dispatcher: Any = compiled(function)
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, _CACHE_FOLDER
    try:
        with suppress(RuntimeError):  # Nowhere to write: compile in every process instead.
            dispatcher.enable_caching()
    finally:
        config.CACHE_DIR = usual
    return cast(Function, dispatcher)
