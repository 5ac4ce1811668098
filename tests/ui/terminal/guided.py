"""What the tests of the guided Winter share."""

NOT_CALLED_FOR = ""


def events(table, kind):
    return [event for entry in table.json("log")["entries"] for event in entry["events"] if event["type"] == kind]
