"""JSON for scripts."""

import re

import msgspec


def json_text(data: object) -> str:
    """In ASCII, so that it means the same whatever the terminal's encoding."""
    text = msgspec.json.encode(data).decode()
    if text.isascii() and "\x7f" not in text:
        return text
    from json import dumps

    return re.sub("[^\x00-\x7e]+", lambda found: dumps(found[0])[1:-1].replace("\x7f", "\\u007f"), text)
