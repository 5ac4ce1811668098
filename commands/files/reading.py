"""Reading a user's file."""

from pathlib import Path

from charset_normalizer import from_bytes

from chronicle.refusal import Refusal
from commands.job import Job

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_bytes(job: Job, path: Path, limit: int) -> bytes:
    """A path of "-" is standard input."""
    try:
        if str(path) == "-":
            if not job.options.standard_input:
                raise Refusal("There is no standard input here.", "Name a file.")
            data = job.options.standard_input(limit + 1)
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.", "Check the name.") from None
    if len(data) > limit:
        raise Refusal(
            f"{path} is larger than the limit of {limit // 2**20} MB.", "Split it, or check that it is the right file."
        )
    return data


def as_text(data: bytes, name: object) -> str:
    # Its own ranking takes a short UTF-8 text with a tick or a pound sign for Windows-1252, so the first to fit wins.
    fitting = from_bytes(data, cp_isolation=ENCODINGS, threshold=100.0, preemptive_behaviour=False)
    found = min(fitting, key=lambda match: min(map(ENCODINGS.index, match.could_be_from_charset)), default=None)
    if found is None or str(found).count("\0") > len(data) // 10:
        raise Refusal(f"{name} is not text in UTF-8, UTF-16 or Windows-1252.", "Save it as UTF-8, and try again.")
    return str(found)
