"""The one jinja Environment. The site's templates are under "site/", and the server adds its own."""

from importlib.resources import files

import msgspec
from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined

from chronicle.money import money_text
from chronicle.names import untitled
from chronicle.pendragon.derived import standing_as
from chronicle.pendragon.tables import FAMOUS
from projections.site import linked_text
from projections.site.page_data import families, ledgers
from projections.views import family
from projections.views.places import places
from projections.views.threads import threads
from projections.wording.fights import OUTCOMES, terms_text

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
    generations=families.generations,
    station=standing_as,
    gist=linked_text.gist,
    ledger_years=ledgers.by_year,
    famous=FAMOUS,
    money=money_text,
    places=places,
    threads=threads,
    outcomes=OUTCOMES,
    terms_text=terms_text,
)
environment.filters.update(
    figure="{:,}".format,
    signed=linked_text.signed,
    initial=lambda name: "".join(untitled(name))[:1].upper(),
    json=lambda data: msgspec.json.encode(data).decode(),
)


def add_loader(loader: BaseLoader) -> None:
    _loaders.append(loader)
