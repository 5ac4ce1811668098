"""The program as a real process, and a campaign's file as someone else's tools reach it.

With SOAK=1 these tests run in full, and print their counts (with pytest -s).
"""

import os
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

SOAK = os.environ.get("SOAK") == "1"
ROOT = Path(__file__).parents[2]


def start(line, first="", env=(), **how):
    """`first` is Python that the process runs before the program."""
    words = shlex.split(line) if isinstance(line, str) else line
    program = f"import sys; sys.path[0] = {str(ROOT)!r}\n{first}\nimport cli; cli.main()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", program, *words], env={**os.environ, **dict(env)}, **pipes | how)


def finish(process):
    """Gives the exit status, standard output and standard error. There is never a traceback."""
    said, error = process.communicate(timeout=300)
    assert b"Traceback" not in error and b"Exception ignored" not in error, error.decode(errors="replace")
    return process.returncode, (said or b"").decode(errors="replace"), error.decode(errors="replace")


def call(line, first="", env=(), **how):
    return finish(start(line, first, env, **how))


def disk_of(size, fatal=False):
    """No file can grow past `size`. If that is `fatal`, the process dies at the very write that would."""
    return (
        f"import resource, signal, sys; sys.dont_write_bytecode = True\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))\n"
        f"resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        f"signal.signal(signal.SIGXFSZ, signal.{'SIG_DFL' if fatal else 'SIG_IGN'})"
    )


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def sql(path, statement, *values):
    """With the triggers that guard the entries out of the way."""
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript("DROP TRIGGER IF EXISTS no_update; DROP TRIGGER IF EXISTS no_delete")
        return database.execute(statement, values).fetchall()


def edit(path, number, old, new):
    [(row,)] = sql(path, "SELECT state FROM stored_events WHERE originator_version = ?", number)
    assert old in row
    sql(path, "UPDATE stored_events SET state = ? WHERE originator_version = ?", row.replace(old, new), number)


def remove(path, first, last=None):
    sql(path, "DELETE FROM stored_events WHERE originator_version BETWEEN ? AND ?", first, last or first)


def swap(path, one, other):
    rows = dict(sql(path, "SELECT originator_version, state FROM stored_events"))
    for number, row in (one, rows[other]), (other, rows[one]):
        sql(path, "UPDATE stored_events SET state = ? WHERE originator_version = ?", row, number)


def award(table, count, label="Deed"):
    """So many awards of 1 Glory to Sir Bors, as one command."""
    (table.folder / "awards.txt").write_text("".join(f'glory bors 1 "{label} {n}"\n' for n in range(count)))
    table.play("run awards.txt --quiet")
