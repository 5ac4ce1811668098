"""eventsourcing as it comes: `FILE N` stores N events of one aggregate, and `FILE` replays them."""

import sys
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

BORS = UUID(int=1)


class Person(Aggregate):
    def __init__(self):
        self.glory = 0

    @staticmethod
    def create_id():
        return BORS

    @event("GloryAwarded")
    def award(self, amount, reason):
        self.glory += amount


def main(path, count=None):
    application = Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": path})
    if count:
        knight = Person()
        for _ in range(int(count) - 1):
            knight.award(10, "Won the joust")
        application.save(knight)
    else:
        print(application.repository.get(BORS).glory)
    application.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
