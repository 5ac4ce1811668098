"""The one jinja Environment. The site's templates are under "site/", and the server adds its own."""

from importlib.resources import files

import msgspec
from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined

from chronicle.names import untitled
from chronicle.pendragon.derived import standing_as
from projections.site import linked_text, overview, people
from projections.views import family

ASSETS = files("projections.site") / "assets"

_loaders: list[BaseLoader] = [PrefixLoader({"site": PackageLoader("projections.site")})]
environment = Environment(
    loader=ChoiceLoader(_loaders),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.globals.update(
    lifespan=family.years,
    generations=overview.generations,
    station=standing_as,
    gist=linked_text.gist,
    ledger_years=people.ledger_years,
)
environment.filters.update(
    figure="{:,}".format,
    signed=linked_text.signed,
    initial=lambda name: "".join(untitled(name))[:1].upper(),
    json=lambda data: msgspec.json.encode(data).decode(),
)


def add_loader(loader: BaseLoader) -> None:
    _loaders.append(loader)
