"""This user's own folder, for what must not travel with a campaign."""

import os
from hashlib import sha256
from pathlib import Path


def private_file(kind: str, about: Path) -> Path:
    """One that only this user can read, made if need be. It raises OSError where it cannot be."""
    from platformdirs import user_state_path

    folder = user_state_path("pendragon-chronicle", appauthor=False)
    file = folder / f"{kind}-{sha256(os.fsencode(about.resolve())).hexdigest()[:16]}"
    folder.mkdir(0o700, parents=True, exist_ok=True)
    file.touch(0o600)
    file.chmod(0o600)
    return file
