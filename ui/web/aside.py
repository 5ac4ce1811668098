"""Slow work, such as a saga, the audit or the site, is done by another process, so that it never holds up a roll."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

from chronicle.refusal import Refusal

T = TypeVar("T")
_at_once = threading.Semaphore(2)


def aside(function: Callable[..., T], *arguments: Any) -> T:
    """The function is a module's own. A Refusal that it raises is raised here."""
    with _at_once:
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps((function, arguments)),
            stdout=subprocess.PIPE,
            check=False,
        )
    if done.returncode:
        raise Refusal("That work stopped before it was done.", "The server's terminal may say why.")
    refusal, result = pickle.loads(done.stdout)
    if refusal:
        raise Refusal(*refusal)
    return cast(T, result)


if __name__ == "__main__":
    work, given = pickle.load(sys.stdin.buffer)
    try:
        outcome = None, work(*given)
    except Refusal as error:
        pickle.dump(((error.cause, *error.remedy), None), sys.stdout.buffer)
    except KeyboardInterrupt:
        sys.exit(1)
    else:
        pickle.dump(outcome, sys.stdout.buffer)
