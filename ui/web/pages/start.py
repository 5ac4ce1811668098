"""With no campaign open: begin one, open the sample, or choose among those in the folder."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from starlette.datastructures import UploadFile
from starlette.responses import Response

from chronicle.refusal import Refusal
from commands import sample
from commands.campaign_file import CampaignFile, campaigns_here
from commands.definition import Request
from commands.execution import Refused, execute, refused
from commands.job import Options
from ui.web.aside import aside
from ui.web.asking import Asked
from ui.web.parts.forms import request_of
from ui.web.responses import as_json
from ui.web.submitting import respond

SAMPLE = Path("sample.demo")  # not *.chronicle, or the terminal would ask which of two is meant


def start(asked: Asked) -> Response:
    named = asked.host.named
    here = campaigns_here(named)
    return asked.page("start", "Pendragon Chronicle", here=[path.name for path in here], may_begin=not (named and here))


def begin(asked: Asked) -> Response:
    try:
        with asked.host.writing:
            path = _chosen(asked)
            if isinstance(path, Refused):
                return respond(asked, path)
            if not (asked.host.is_open and asked.host.live.path == path):
                asked.host.open(path)
    except Refusal as refusal:
        return respond(asked, refused(refusal))
    return as_json({"done": "", "go": "/import" if "import" in asked.form else "/table"})


def _chosen(asked: Asked) -> Path | Refused:
    named = asked.host.named
    if "sample" in asked.form:
        if not SAMPLE.exists():
            aside(sample.play, SAMPLE)
        return SAMPLE
    if "open" in asked.form:
        for path in campaigns_here(named):
            if path.name == asked.form["open"]:
                return path
        raise Refusal("That campaign is no longer in the folder.", "Reload this page.")
    names = (Path("campaign.chronicle" if number == 1 else f"campaign-{number}.chronicle") for number in count(1))
    path = named or next(name for name in names if not name.exists())
    with CampaignFile(path) as file, TemporaryDirectory() as folder:
        request = request_of("init", asked.form)
        if isinstance(kept := asked.form.get("kept"), UploadFile):
            (copy := Path(folder, "upload")).write_bytes(kept.file.read())
            request = Request("restore", {"file": str(copy)})
        outcome = execute(file, request, Options())
        if isinstance(outcome, Refused):
            return replace(outcome, cause=outcome.cause.replace(str(Path(folder, "upload")), "That file"))
    return path
