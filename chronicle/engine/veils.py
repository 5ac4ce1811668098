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
    veils = {Veil(form, one.stand_in, one.entry) for one in hidden for form in forms_for(one)}
    if not veils:
        return frozenset()
    telling = {veil.form[-1] for veil in veils}
    for one in (*campaign.people.values(), *campaign.things.values()):
        if one.stand_in and one.id not in campaign.hidden:
            for name in one.name, *one.former_names:
                forms = forms_of(name, one.is_person)
                if forms and not telling.isdisjoint(forms[0]):
                    veils.update(Veil(form, "", one.entry) for form in forms)
    return frozenset(veils)


def spoken_of(campaign: "Campaign", one: "Named") -> set[str]:
    """The Passions and Directed Traits toward this name that the players' characters had when it was hidden."""
    index = NameIndex((form, one.id) for form in forms_for(one))
    theirs = (stat for character in campaign.people.values() if not character.npc for stat in character.feelings())
    earlier = (stat for stat in theirs if campaign.felt_late.get(stat, 0) < campaign.entry)
    return {stat for stat in earlier if any(index.find(in_brackets(stat)))}
