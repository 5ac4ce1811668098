"""A knight's family tree: as plain data, and drawn."""

from collections.abc import Iterator

from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from events.base import Pronouns
from projections.layout import WIDTH, heading, wrap


class Relative(Struct, frozen=True):
    id: int
    name: str
    pronouns: Pronouns
    born: int | None
    died: int | None
    status: str
    station: str
    titles: tuple[str, ...]
    glory: int
    npc: bool


class Ancestor(Struct):
    person: Relative
    parents: list["Ancestor"]
    repeated: bool = False  # met before by another line, and not followed again


class Union(Struct):
    """A marriage, or the children of two who never married. With no partner, those of one known parent."""

    partner: Relative | None
    married: bool
    children: list["Branch"]


class Branch(Struct):
    person: Relative
    unions: list[Union]
    repeated: bool = False


class Tree(Struct):
    person: Relative
    parents: list[Ancestor]
    siblings: list[Relative]  # by either parent
    unions: list[Union]


def tree(campaign: Campaign, who: int) -> Tree:
    """Children come in order of birth."""
    knight = campaign.get(who, Person)
    siblings = {child for parent in knight.kin.parents for child in campaign.get(parent, Person).kin.children} - {who}
    return Tree(
        person(knight),
        _ancestor(campaign, who, set()).parents,
        [person(sibling) for sibling in _by_age(campaign, siblings)],
        _branch(campaign, knight, set()).unions,
    )


def person(k: Person) -> Relative:
    return Relative(k.id, k.name, k.pronouns, k.born, k.died, k.status, k.station, tuple(k.titles), k.glory, k.npc)


def _by_age(campaign: Campaign, people: set[int]) -> list[Person]:
    return sorted((campaign.get(who, Person) for who in people), key=lambda k: (k.born is None, k.born, k.id))


def _ancestor(campaign: Campaign, who: int, seen: set[int]) -> Ancestor:
    knight = campaign.get(who, Person)
    if who in seen:
        return Ancestor(person(knight), [], repeated=True)
    seen.add(who)
    return Ancestor(person(knight), [_ancestor(campaign, parent, seen) for parent in knight.kin.parents])


def _branch(campaign: Campaign, knight: Person, seen: set[int]) -> Branch:
    if knight.id in seen:
        return Branch(person(knight), [], repeated=True)
    seen.add(knight.id)
    broods: dict[int, list[Person]] = {spouse: [] for spouse in knight.kin.spouses}
    for child in _by_age(campaign, set(knight.kin.children)):
        broods.setdefault(next((parent for parent in child.kin.parents if parent != knight.id), 0), []).append(child)
    unions = [
        Union(
            person(campaign.get(partner, Person)) if partner else None,
            partner in knight.kin.spouses,
            [_branch(campaign, child, seen) for child in children],
        )
        # Those with no other parent come first, so that they are not read as the children of a marriage.
        for partner, children in sorted(broods.items(), key=lambda brood: bool(brood[0]))
    ]
    return Branch(person(knight), unions)


def years(someone: Relative) -> str:
    """As in "487-530", "born 487" or "died 530"; or nothing."""
    if someone.born and someone.died:
        return f"{someone.born}-{someone.died}"
    return f"born {someone.born}" if someone.born else f"died {someone.died}" if someone.died else ""


class _Twig(Struct):
    text: str
    twigs: list["_Twig"] = []


def lines(campaign: Campaign, family: Tree) -> list[str]:
    own = _label(family.person)
    text = wrap(f"The family of {family.person.name}, {'Winter of ' * campaign.winter}{campaign.year}")
    if family.parents:
        text += heading("Ancestors") + list(_draw(_Twig(own, [_upward(each, 0) for each in family.parents])))
    if family.siblings:
        text += heading("Brothers and sisters")
        text += [line for sibling in family.siblings for line in wrap(_label(sibling), "  ", "")]
    if family.unions:
        text += heading("Marriages and descendants") + list(_draw(_downward(Branch(family.person, family.unions))))
    if not (family.parents or family.unions):
        way_on = "No kin are recorded. `chronicle knight marry`, `knight heir` and `knight kin` add them."
        text += ["", *wrap(own, "  ", ""), *wrap(way_on)]
    return text


def _label(someone: Relative, repeated: bool = False) -> str:
    if repeated:
        return f"{someone.name} (see above)"
    status = someone.status * (someone.status != "active" and not someone.died)
    facts = [years(someone), status, f"Glory {someone.glory:,}" * bool(someone.glory)]
    return someone.name + (f" ({', '.join(filter(None, facts))})" if any(facts) else "")


def _upward(ancestor: Ancestor, remove: int) -> _Twig:
    word = {"he": "father", "she": "mother", "they": "parent"}[ancestor.person.pronouns]
    word = f"{'great-' * (remove == 2)}{'grand' * (remove > 0)}{word}: " if remove < 3 else ""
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
    return _Twig(_label(branch.person, branch.repeated), twigs)


def _draw(twig: _Twig, first: str = "", stem: str = "") -> Iterator[str]:
    yield from wrap(twig.text, stem + ("|  " if twig.twigs else "   "), first)
    if twig.twigs and len(stem) > WIDTH // 2:
        # A long line of descent would run off the page.
        yield from wrap("and more, which `chronicle family` shows from here", stem + "   ", stem + "`- ")
        return
    for place, each in enumerate(twig.twigs, 1):
        last = place == len(twig.twigs)
        yield from _draw(each, stem + ("`- " if last else "+- "), stem + ("   " if last else "|  "))
