"""Judged by a real Markdown parser, which comes with rich."""

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from projections.render.markdown import escape, table

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"\\`*_[]()<>|~#!&;:=+-.{}$% \n\t", "1", "a", "â", "amp", "    ", "---", "<b>", "&#35;", "1. ", "2)"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join).filter(str.strip))
def test_users_text_shows_as_it_was_typed_wherever_it_is_put(text):
    line = escape(text)
    page = "\n".join([f"# {line}", "", line, "", f"- {line}", "", *table([line, line], [[line, line]])])
    shown = [[(part.type, part.content) for part in token.children] for token in PARSER.parse(page) if token.children]
    assert shown == [[("text", " ".join(text.split()))]] * 7


def test_plain_words_stay_readable():
    assert escape("Sir Bors & Dame Siân (20+2) rode 1.5 leagues!") == "Sir Bors & Dame Siân (20+2) rode 1.5 leagues!"
