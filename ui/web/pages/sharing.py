"""Inviting players, and all that leaves as a download."""

import mimetypes
import re
from typing import Any, NamedTuple
from urllib.parse import quote

import segno
from anyio import from_thread
from markupsafe import Markup
from starlette.responses import Response

from chronicle.engine.state import Character
from chronicle.players.fold import Player
from chronicle.refusal import Refusal
from commands.execution import refused
from ui.web.aside import aside
from ui.web.asking import Asked
from ui.web.parts.cards import company
from ui.web.responses import Turned, as_json
from ui.web.slow import file_of
from ui.web.submitting import respond


class Download(NamedTuple):
    command: str
    ending: str
    place: str = ""  # the parameter that names its file; or none, if it gives the text
    values: dict[str, Any] = {}


DOWNLOADS = {
    "saga.epub": Download("saga", "saga.epub", "output"),
    "saga.html": Download("saga", "saga.html", "output"),
    "saga.md": Download("saga", "saga.md", "output"),
    "brief.txt": Download("saga", "facts.txt", values={"brief": True}),
    "site.html": Download("site", "site.html", "place"),
    "sheet.md": Download("sheet", "sheet.md", values={"markdown": True}),
    "sheet.toml": Download("sheet", "sheet.toml", values={"toml": True}),
    "ledger.csv": Download("ledger", "Glory.csv", values={"csv": True}),
    "honor.csv": Download("honor", "Honor.csv", values={"csv": True}),
    "purse.csv": Download("purse", "purse.csv", values={"csv": True}),
    "possessions.csv": Download("possessions", "possessions.csv", values={"csv": True}),
    "roster.csv": Download("roster", "roster.csv", values={"csv": True}),
    "backup": Download("backup", "backup.chronicle", "file"),
    "export": Download("export", "export.jsonl", "file"),
}


def sharing(asked: Asked) -> Response:
    campaign, network, keys = asked.campaign, asked.host.network, asked.now.keys
    address, players = network.for_players(), campaign.every(Player)
    links = {each.id: f"{address}/?key={keys[str(each.id)]}" for each in players if str(each.id) in keys}
    played = [one for one in campaign.people.values() if not one.npc]
    return asked.page(
        "sharing",
        "Sharing",
        players=players,
        links=links,
        invited=asked.number("invited"),
        codes={who: _qr_code(link) for who, link in links.items()},
        network=network,
        reachable=address != network.here,
        program_dice_only=asked.now.program_dice_only,
        company=company(campaign),
        played=sorted(played, key=lambda one: not one.is_alive()),
    )


def _qr_code(link: str) -> Markup:
    """Dark on light in either theme, as not every camera reads the other."""
    return Markup(segno.make(link, error="m").svg_inline(dark="#000", light="#fff", omitsize=True, border=3))


def setting(asked: Asked) -> Response:
    try:
        if "lan" in asked.form:
            from_thread.run(asked.request.app.state.let_in, asked.form["lan"] == "yes")
        if "program_dice_only" in asked.form:
            asked.host.live.locker.put("server", {"program dice only": asked.form["program_dice_only"] == "yes"})
    except Refusal as refusal:
        return respond(asked, refused(refusal))
    asked.host.live.touch()
    asked.host.changed()
    return as_json({"done": ""})


def look_as(asked: Asked) -> Response:
    response = as_json({"done": "", "go": "/"})
    player = str(asked.form.get("player", ""))
    response.set_cookie(f"{asked.host.cookie}-as", quote(player), httponly=True, samesite="lax")
    return response


def stop_looking(asked: Asked) -> Response:
    response = as_json({"done": "", "go": "/"})
    response.delete_cookie(f"{asked.host.cookie}-as")
    return response


def download(asked: Asked) -> Response:
    if not (kind := DOWNLOADS.get(asked.query.get("what", ""))):
        raise Turned(404, "There is no such download.")
    campaign, values, whose = asked.campaign, dict(kind.values), asked.campaign.title
    if kind.command in ("saga", "sheet", "ledger", "honor", "purse"):
        if who := asked.number("who"):
            whose = campaign.get(who, Character).name
        elif kind.command != "saga" or not kind.place:
            raise Refusal("That is one knight's.", "Go back, and choose one.")
        values["knight"] = campaign.handle(who) if who else "all"
    if kind.command not in ("backup", "export") and asked.query.get("gm"):
        values["gm"], whose = True, f"GM only - {whose}"
    if kind.place:
        content = aside(file_of, asked.host.live.path, kind.command, values, kind.place, kind.ending)
    else:
        shown = asked.view(kind.command, **values)
        content = (shown.content or "\n".join(shown.lines()) + "\n").encode()
    name = re.sub(r"[^\w' -]+", "", whose)[:80].strip() + f" - {kind.ending}"
    headers = {"Content-Disposition": f"attachment; filename={kind.ending}; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(content, headers=headers, media_type=mimetypes.guess_type(name)[0] or "application/octet-stream")
