"""The page's buttons and editors, as a person uses them."""

from playwright.sync_api import expect


def click(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def editor(page, label):
    return page.locator(".code-editor").and_(page.get_by_role("group", name=label, exact=True))


def replace_text(page, label, text):
    """As if it were pasted, so nothing is indented on the way."""
    editor(page, label).locator(".ace_scroller").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def shows(page, label, text):
    lines = editor(page, label).locator(".ace_line")
    expect(lines).to_have_count(text.count("\n") + 1)
    expect(lines).to_have_text(text.split("\n"))
    page.evaluate("() => new Promise(requestAnimationFrame)")
    assert lines.all_text_contents() == text.split("\n")  # the line above overlooks indentation


def open_file(page, path):
    page.get_by_label("Find a file").fill(path)
    page.keyboard.press("Enter")
    expect(editor(page, path).locator("textarea")).to_be_focused()
    page.get_by_label("Find a file").fill("")


def run_command(page, command):
    page.get_by_label("Shell command").fill(command)
    page.keyboard.press("Enter")
