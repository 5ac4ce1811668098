"""Files as Gamemasters keep them, for the tests of `import` and `reconcile`."""

import io
import json
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl

from chronicle.importers.findings import Hints, gathered
from chronicle.importers.readers import files
from commands.files.reading import as_text


def read(content, name="file.txt", **hints):
    data = content.encode() if isinstance(content, str) else content
    return files.read(name, data, lambda raw: as_text(raw, "The file"), Hints(**hints))


def told(remarks):
    return "\n".join(f"{where}: {text}" for where, text in gathered(remarks))


def saved(content, name="file.txt"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def flat(text):
    """A report without its line breaks."""
    return " ".join(text.split())


def questions(table, command):
    """All that a review lists."""
    files = table.json(f"{command} --review")["files"]
    return [each for file in files for part in (file, *file["people"], *file["rows"]) for each in part["questions"]]


def answered(table, command, *answers):
    """Gives these answers to the questions that need one, in turn."""
    for answer in answers:
        command += f" --answer {table.json(f'{command} --review')['unanswered'][0]['key']}={answer}"
    return table.play(command)


def xlsx(change=None, **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(rows, more="", columns=""):
    def cell(value):
        kind = (
            'office:value-type="string"'
            if isinstance(value, str)
            else f'office:value-type="float" office:value="{value}"'
        )
        return f"<table:table-cell {kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}{padding}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Glory">{columns}{body}{more}'
            f'<table:table-row table:number-rows-repeated="1048000">{padding}</table:table-row>'
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        }
    )


def styled_row(style, *texts):
    cell = '<table:table-cell table:style-name="ce1" office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    defined = f'<style:style style:name="ce1"><style:text-properties {style}/></style:style>'
    return f"{defined}<table:table-row>{''.join(map(cell.format, texts))}</table:table-row>"


def item(kind, name, pid="", **system):
    return {
        "name": name,
        "type": kind,
        "system": system,
        "flags": {"Pendragon": {"pidFlag": {"id": f"i.{kind}.{pid}"}}},
    }


def actor(*items, name="Sir Aled", kind="character", **system):
    stats = {stat: {"value": 12} for stat in ("siz", "dex", "str", "con", "app")}
    return json.dumps({"name": name, "type": kind, "system": {"stats": stats, **system}, "items": items})
