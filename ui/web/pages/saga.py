"""A saga to read, with "edit this passage"."""

from starlette.responses import Response

from chronicle.engine.state import Character
from ui.web.aside import aside
from ui.web.asking import Asked
from ui.web.responses import Turned
from ui.web.slow import saga_of


def saga(asked: Asked) -> Response:
    who, viewer = asked.character(Character), asked.viewer
    with_secrets = viewer.is_gm and ("gm" in asked.query or who.id in asked.campaign.hidden)
    if not (told := aside(saga_of, asked.host.live.path, who.id, not with_secrets)):
        raise Turned(404, f"The players know no saga of {who.name}.")
    may_edit = viewer.is_gm or who.id in viewer.knights
    shown = {"saga": told, "who": who, "handle": asked.campaign.handle(who.id), "with_secrets": with_secrets}
    return asked.page("saga", told.title, may_edit=may_edit, **shown)
