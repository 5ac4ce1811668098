"""The docs' examples are run, and every command has help and docs.

Each page starts in an empty folder. In a `console` block, a line that begins with "$ " is run, and the lines under it
are what it must print, where a line of "..." stands for any lines and "..." within a line for any text. With no
lines under it, it must only succeed. A block that follows `<!-- file: NAME -->` is saved under that name, and
`<!-- run: COMMAND -->` is run unseen.
"""

import re
import shlex
from pathlib import Path

import click
import pytest

from cli import chronicle

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
STEP = re.compile(
    r"<!-- run: (?P<unseen>.*?) -->"
    r"|<!-- file: (?P<name>\S+) -->\s*```\w*\n(?P<text>.*?)```|```console\n(?P<shown>.*?)```",
    re.DOTALL,
)


def fits(shown, printed):
    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line).replace(r"\.\.\.", ".*") + r"\n"
        for line in shown.splitlines()
    )
    return re.fullmatch(pattern, "".join(line.rstrip() + "\n" for line in printed.splitlines()))


def run(table, line, shown=""):
    program, *words = shlex.split(line.replace("\\\n", " "), comments=True)
    assert program == "chronicle", f"only chronicle can be run in a console block: {line}"
    status, said, error = table.call(words)
    if shown.strip():
        assert fits(shown.rstrip("\n"), said + error), f"$ {line}\n{said}{error}"
    else:
        assert status == 0, f"$ {line}\n{said}{error}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_print_what_the_page_shows(page, folder, program_dice):
    text = page.read_text("utf-8")
    assert text.startswith("# ")
    for step in STEP.finditer(text):
        if step["name"]:
            Path(step["name"]).write_text(step["text"], "utf-8")
        elif step["unseen"]:
            run(folder, step["unseen"])
        else:
            for line, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", step["shown"], re.MULTILINE):
                run(folder, line, shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def every_command(group=chronicle, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield " ".join([*path, name]), command
        if isinstance(command, click.Group):
            yield from every_command(command, (*path, name))


def test_every_command_has_help_with_an_example():
    lacking = [name for name, c in every_command() if not c.help or f"chronicle {name}" not in (c.epilog or "")]
    assert lacking == []


def test_every_option_has_help():
    options = [(name, p) for name, c in every_command() for p in c.params if isinstance(p, click.Option)]
    assert [(name, option.name) for name, option in options if not option.help] == []


def test_every_command_is_in_the_docs():
    reference = "".join(page.read_text("utf-8") for page in PAGES)
    assert [name for name, _ in every_command() if not re.search(rf"`{name}[ `]", reference)] == []


def test_the_readme_quotes_the_samples_real_saga(folder):
    quoted = " ".join(line[2:] for line in (ROOT / "README.md").read_text("utf-8").splitlines() if line[:2] == "> ")
    assert len(quoted) > 200
    assert quoted in folder.play("demo", "saga brannoc")
