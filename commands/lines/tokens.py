"""The one reader of typed lines, for scripts and prompts: where each word begins and ends."""

import re
from typing import NamedTuple

from chronicle.refusal import Refusal

LONGEST_LINE = 65_000

_QUOTED = r"""(?:
    "(?:[^"\\]|\\.)*"               # "He said \"no\""
  | "[^"]*\\"                       # "D:\share\"
  | “(?:[^“”]|“[^“”]*”)*”           # “He said “no” to her”
  | [„”“][^„“”]*[“”]                # „Nein“
  | (?<![^\s=,])'(?:(?!\s--\w).)*?'(?!\S)  # 'Sir Bors', but never past an option: 'Tis must not hide a --secret
)"""
# Options that keep something from the players, run into the word before: Traitor--secret
_JOINED_SECRECY = re.compile(r"(?<=\S)--(?:secret|gm-note|hidden|npc)\b")
_ENTRY_NUMBERS = re.compile("#[0-9][0-9#,-]*")  # #12 or #12,#14-20, which begin no comment
_BARE_WORD = re.compile(r"\w[\w'’.-]*")  # Bors or d'Arcy, which need no quotes
_PART = re.compile(_QUOTED, re.VERBOSE | re.DOTALL)
_TOKEN = re.compile(
    rf"""(?P<quoted>
        (?:[^\s"=,]*[=,])*          # --note=, or bors,
        {_QUOTED}
        (?:[=,](?:{_QUOTED}|\S)*+)?  # =12, or ,kay
    )(?!\S)
    | \S+""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    start: int
    end: int
    raw: str
    quoted: bool

    @property
    def word(self) -> str:
        return _PART.sub(_unquoted, self.raw) if self.quoted else self.raw

    @property
    def outside_quotes(self) -> str:
        return _PART.sub('""', self.raw) if self.quoted else self.raw


def _unquoted(part: re.Match[str]) -> str:
    """A backslash is itself, as in a Windows path, unless it stands before a quotation mark within quotes."""
    inside = part[0][1:-1]
    return inside.replace('\\"', '"') if part[0][0] == '"' else inside


def tokens(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    if len(text) > LONGEST_LINE:
        raise Refusal(f"The line has {len(text):,} characters, and the limit is {LONGEST_LINE:,}.", "Shorten it.")
    found = _TOKEN.finditer(text, start, len(text) if end is None else end)
    return [Token(*token.span(), token[0], bool(token["quoted"])) for token in found]


def quoted(name: str) -> str:
    """As it is typed."""
    return name if _BARE_WORD.fullmatch(name) else '"' + name.replace('"', '\\"') + '"'


def words_of(line: str) -> list[str]:
    """Of a script's line, in which words that belong together are always quoted, and # begins a comment."""
    words = []
    for token in tokens(line):
        if token.raw.startswith("#") and not _ENTRY_NUMBERS.fullmatch(token.raw):
            break
        if not token.quoted and re.search('["“”„]', token.raw):
            raise Refusal(
                f"At {token.raw[:40]}, a quotation mark is opened and never closed, or runs into the next word.",
                "Close it, and leave a space after it.",
            )
        if joined := _JOINED_SECRECY.search(token.outside_quotes):
            raise Refusal(f"{joined[0]} runs into the word before it.", "Leave a space, or put the text in quotes.")
        words.append(token.word)
    return words[1:] if words[:1] == ["chronicle"] else words
