"""A family tree, drawn."""

from collections.abc import Iterator

from msgspec import Struct

from chronicle.engine.state import Campaign
from projections.render.layout import WIDTH, heading, wrap
from projections.views.family import Ancestor, Branch, Relative, Tree, years

_REMOVES = ("", "grand", "great-grand")


class _Twig(Struct):
    text: str
    twigs: list["_Twig"] = []


def lines(campaign: Campaign, family: Tree) -> list[str]:
    own = _label(family.person)
    text = wrap(f"The family of {family.person.name}, {campaign.date}")
    if family.parents:
        text += heading("Ancestors") + list(_draw(_Twig(own, [_upward(each, 0) for each in family.parents])))
    beside = {"Brothers and sisters": family.siblings, "Guardians": family.guardians, "Wards": family.wards}
    for title, people in beside.items():
        if people:
            text += heading(title) + [line for someone in people for line in wrap(_label(someone), "  ", "")]
    if family.unions:
        text += heading("Marriages and descendants") + list(_draw(_downward(Branch(family.person, family.unions))))
    if not (family.parents or family.unions or any(beside.values())):
        way_on = "No kin are recorded. `chronicle knight marry`, `knight heir` and `knight kin` add them."
        text += ["", *wrap(own, "  ", ""), *wrap(way_on)]
    return text


def _label(someone: Relative, repeated: bool = False, birth: str = "") -> str:
    if repeated:
        return f"{someone.name} (see above)"
    status = someone.status if someone.status != "active" and not someone.died else ""
    facts = [birth, years(someone), status, f"Glory {someone.glory:,}" if someone.glory else ""]
    return someone.name + (f" ({', '.join(filter(None, facts))})" if any(facts) else "")


def _upward(ancestor: Ancestor, remove: int) -> _Twig:
    parent_word = {"he": "father", "she": "mother", "they": "parent"}[ancestor.person.pronouns]
    word = f"{_REMOVES[remove]}{parent_word}: " if remove < len(_REMOVES) else ""
    if ancestor.birth:
        word = {"adopted": "adoptive ", "bastard": "natural "}[ancestor.birth] + (word or "parent: ")
    parents = [_upward(parent, remove + 1) for parent in ancestor.parents]
    return _Twig(word + _label(ancestor.person, ancestor.repeated), parents)


def _downward(branch: Branch) -> _Twig:
    twigs = []
    for union in branch.unions:
        children = [_downward(child) for child in union.children]
        if union.partner:
            twigs.append(_Twig(f"{'married' if union.married else 'with'} {_label(union.partner)}", children))
        else:
            twigs += children
    return _Twig(_label(branch.person, branch.repeated, branch.birth), twigs)


def _draw(twig: _Twig, first: str = "", stem: str = "") -> Iterator[str]:
    yield from wrap(twig.text, stem + ("|  " if twig.twigs else "   "), first)
    if twig.twigs and len(stem) > WIDTH // 2:
        # A long line of descent would run off the page.
        yield from wrap("and more, which `chronicle family` shows from here", stem + "   ", stem + "`- ")
        return
    for place, each in enumerate(twig.twigs, 1):
        last = place == len(twig.twigs)
        yield from _draw(each, stem + ("`- " if last else "+- "), stem + ("   " if last else "|  "))
