"""Which words must be masked for the players, because they name someone or somewhere hidden."""

from typing import TYPE_CHECKING

from chronicle.mentions import Form, NameIndex, forms_of, in_brackets
from events.kinds import Veil

if TYPE_CHECKING:
    from chronicle.engine.state import Campaign, Named


def forms_for(one: "Named") -> set[Form]:
    return {form for name in (one.name, *one.former_names) for form in forms_of(name, one.is_person)}


def veils_of(campaign: "Campaign") -> frozenset[Veil]:
    """A name is masked from the entry that brought it in, until someone whom the players know bears it too.

    So what the players have read already never changes, and gives nothing away by changing.
    """
    hidden = [one for each in campaign.hidden if (one := campaign.named(each)).stand_in]
    forms = [(form, one) for one in hidden for form in forms_for(one)]
    if not forms:
        return frozenset()
    until = {form: 0 for form, _ in forms}
    for one in (*campaign.people.values(), *campaign.things.values()):
        if one.stand_in and one.id not in campaign.hidden:
            for name in one.name, *one.former_names:
                for form in forms_of(name, one.is_person):
                    if form in until:
                        until[form] = min(until[form] or one.entry, one.entry)
    return frozenset(Veil(form, one.stand_in, one.entry, until[form]) for form, one in forms)


def spoken_of(campaign: "Campaign", one: "Named") -> set[str]:
    """The Passions and Directed Traits toward this name that the players' characters have."""
    index = NameIndex((form, one.id) for form in forms_for(one))
    theirs = (stat for character in campaign.people.values() if not character.npc for stat in character.feelings())
    return {stat for stat in theirs if any(index.find(in_brackets(stat)))}
