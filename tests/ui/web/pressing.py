"""Working a page in a real browser."""

from playwright.sync_api import expect

expect.set_options(timeout=20_000)


def press(page, name, within="body"):
    """A button, a link or a knight's chip, in the dialog if one is open."""
    dialogs = page.locator("dialog[open]")
    place = dialogs.last if dialogs.count() else page.locator(within)
    targets = place.get_by_role("button", name=name, exact=True).or_(place.get_by_role("link", name=name, exact=True))
    target = targets.or_(place.locator(".chips").get_by_label(name, exact=True)).first
    opens = target.get_attribute("data-dialog") is not None
    target.click()
    if opens:
        expect(page.locator("#sheet-dialog")).to_have_attribute("open", "")


def fill(page, **fields):
    for name, value in fields.items():
        page.locator(f"[name={name}]:visible").last.fill(value)


def told(page, text):
    expect(page.locator("#toast")).to_contain_text(text)
