"""Executing a command for a browser or a chat bot: once only, within their rights, and with their dice kept."""

import time
from collections import defaultdict, deque
from hashlib import sha256
from itertools import takewhile
from typing import Any

import click
import msgspec
from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine.fold import Moment, watch
from chronicle.engine.log import Log
from chronicle.engine.screen import for_players
from chronicle.pendragon.fights.purposes import is_foes_die
from chronicle.refusal import Refusal
from commands import answers, catalogue
from commands.answers import Recorded, Shown
from commands.campaign_file import CampaignFile
from commands.execution import Question, Refused, execute, refused
from commands.job import Options
from events.base import Die
from projections.reading import Reading
from projections.wording import as_recorded
from ui.web.aside import aside
from ui.web.host import Host, NoCampaign
from ui.web.permissions import Order, permitted
from ui.web.responses import Turned
from ui.web.rolling import answered, kept_for, players_exchange, unused
from ui.web.slow import view_apart
from ui.web.viewer import Viewer

MOST_A_MINUTE = 60  # of a player's writes, questions and refusals included
MOST_ANSWERS = 300
SLOW = ("saga", "audit")


class Done(Struct):
    """What was recorded, as its sender may see it."""

    data: dict[str, Any]  # as --json has it
    remarks: list[str] = []


Reply = Done | Shown | Question | Refused


class Orders:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._writes: dict[int, deque[float]] = defaultdict(deque)

    def carry_out(self, order: Order, viewer: Viewer, file: CampaignFile) -> Reply:
        """A view may go on reading the file, so its caller closes that."""
        host = self._host
        if not host.is_open:
            return refused(NoCampaign())
        try:
            definition = catalogue.definition_of(order.request.command)
            if not (definition.records or definition.changes):
                request = permitted(order, viewer, host.now)
                if request.command in SLOW:
                    return aside(view_apart, host.live.path, request, self._options(order, viewer))
                outcome = execute(file, request, self._options(order, viewer))
                assert not isinstance(outcome, Recorded)
                return outcome
            self._count(viewer)
            with host.writing:
                try:
                    return self._write(order, viewer, file)
                finally:
                    host.live.touch()
                    host.changed()
        except Refusal as refusal:
            return refused(refusal)
        except click.UsageError as error:
            return Refused(error.format_message(), malformed=True)

    def _count(self, viewer: Viewer) -> None:
        if not viewer.is_gm:
            times = self._writes[viewer.player]
            while times and times[0] < time.monotonic() - 60:
                times.popleft()
            if len(times) >= MOST_A_MINUTE:
                raise Turned(429, f"A player can give {MOST_A_MINUTE} commands a minute. Wait a little.")
            times.append(time.monotonic())

    def _options(self, order: Order, viewer: Viewer) -> Options:
        options = self._host.options
        return replace(
            options,
            by=viewer.name,
            can_ask=order.can_ask,
            dry_run=order.preview,
            last=order.last,
            files=order.uploaded,
            table_dice=options.table_dice or order.own_dice,
        )

    def _write(self, order: Order, viewer: Viewer, file: CampaignFile) -> Reply:
        live, options = self._host.live, self._options(order, viewer)
        if order.id:
            digest = sha256(f"{viewer.player} {order.id}".encode(errors="replace")).hexdigest()[:20]
            options = replace(options, request=digest)
            if first := live.batch_of(digest, file.store):
                return live.locker.get("answers", digest, Done) or _told_again(file.store, first, viewer)
        request = permitted(order, viewer, self._host.now)
        subject = kept_for(request, viewer, options)
        kept = tuple(live.locker.get("dice", subject, list[Die]) or ()) if subject else ()
        gives_dice = order.own_dice or bool(request.values.keys() & {"dice", "damage"})
        if gives_dice and not viewer.is_gm and not all(is_foes_die(die.purpose) for die in kept):
            raise Refusal("The program has rolled for this already, and its dice stand.", "Roll again with none.")
        if request.command == "fight" and not viewer.is_gm:
            outcome = players_exchange(file, request, replace(options, kept=kept), order)
        else:
            outcome = answered(file, request, replace(options, kept=kept), order)
        if subject and (left := unused(outcome, kept)) != kept:
            live.locker.put("dice", {subject: left or None})
        if not isinstance(outcome, Recorded):
            return outcome
        if not viewer.is_gm:
            return self._for_player(outcome)
        done = _done(outcome)
        if order.id and outcome.written and (outcome.more or len(outcome.told) != len(outcome.written)):
            live.locker.put("answers", {options.request: done}, MOST_ANSWERS)
        return done

    def _for_player(self, answer: Recorded) -> Done:
        self._host.live.touch()
        sight = self._host.now().players
        moments = [item.moment for item in sight.recent if item.moment.entry.number in answer.written]
        return _done(answers.of_moments(sight.campaign, moments))


def _done(answer: Recorded) -> Done:
    remarks = [*answer.remarks, *answer.trouble.splitlines()]
    return Done(msgspec.json.decode("".join(answer.json())), remarks)


def _told_again(log: Log, first: int, viewer: Viewer) -> Done:
    """The answer that a batch had, from the chronicle as it then stood."""
    entries = list(takewhile(lambda entry: entry.batch == first, log.entries(first - 1)))
    campaign = Reading(log, entry=first - 1, players=not viewer.is_gm).state
    if not viewer.is_gm:
        entries = list(for_players(entries, (), Reading(log, entry=entries[-1].number).screen))
    if any(entry.is_correction for entry in entries):
        moments = [Moment(entry, as_recorded(entry.events)) for entry in entries]
    else:
        moments = [watch(campaign, entry) for entry in entries]
    return _done(answers.of_moments(campaign, moments))
