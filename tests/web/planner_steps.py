"""A teacher's ways through the planner, in a Playwright page. They hold for the one file too."""

from base64 import b64encode
from contextlib import contextmanager
from io import BytesIO

from openpyxl import Workbook

NAMES = [
    f"{first} {last}"
    for first, last in zip(
        ["Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ida", "Jo", "Kai", "Zoë"],
        ["Okafor", "Müller", "Weiß", "Núñez"] * 3,
        strict=True,
    )
]
_DROP = """([name, content]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(content), (sign) => sign.charCodeAt(0))], name));
    const drop = new Event("drop", { bubbles: true, cancelable: true });
    document.querySelector("main").dispatchEvent(Object.assign(drop, { dataTransfer }));
}"""


@contextmanager
def served(folder):
    """Gives the planner's address."""
    from facilitator.web.planner.served import planner_server
    from facilitator.web.server import running

    with planner_server(folder, 0) as (address, server), running(server):
        yield address


def class_workbook():
    """As a school sends it: a title, two columns for the name, addresses and a total."""
    book = Workbook()
    rows = [[*reversed(name.split()), "pupil@example.org"] for name in NAMES]
    for row in [["Class 9b"], [], ["Surname", "First name", "E-mail"], *rows, [], [f"Total: {len(NAMES)}"]]:
        book.active.append(row)
    content = BytesIO()
    book.save(content)
    return content.getvalue()


def idle(page):
    page.wait_for_selector("#page[aria-busy=false]", state="attached")


def drop(page, name, content):
    page.wait_for_selector("input[data-drop]", state="attached")
    page.evaluate(_DROP, [name, b64encode(content).decode()])


def printed(page, button, name):
    """The HTML that this button sends to the print dialog."""
    page.evaluate(
        """() => {
        const printer = document.getElementById("printer");
        delete printer.dataset.printed;
        printer.addEventListener("load", (event) => (event.target.contentWindow.print = () => {}), true);
    }"""
    )
    page.click(button)
    page.wait_for_selector(f"#printer[data-printed='{name}']", state="attached")
    return page.get_attribute("#printer iframe", "srcdoc")


def workbook_to_kit(page):
    """Four clicks after the drop: 90 minutes, young people, next, print. Gives the kit's HTML."""
    drop(page, "class.xlsx", class_workbook())
    page.wait_for_selector("#people")
    page.click("[data-fills=minutes][value='90']")
    page.check("[name=audience][value=youth]")
    page.click("#next")
    return printed(page, "#print-kit", "kit.html")


def cards_to_report(page, cards):
    """`cards` has, by table and round, each player's total. Gives the report's HTML."""
    page.click("nav [data-step=afterwards]")
    page.click("#type-cards")
    for (table, round_), totals in cards.items():
        for line, (player, total) in enumerate(totals.items(), 1):
            page.fill(f"[name='player.{table}-{round_}-{line}']", str(player))
            page.fill(f"[name='total.{table}-{round_}-{line}']", str(total))
    page.click("#save")
    page.wait_for_selector("#document-report")
    return printed(page, "#document-report [data-post*='how=print']", "report.html")


CARDS = {
    (1, 1): {1: 6, 2: 4, 3: 3, 4: 2},
    (2, 1): {5: 7, 6: 5, 7: 2, 8: 1},
    (3, 1): {9: 8, 10: 4, 11: 3, 12: 0},
    (1, 2): {3: 5, 4: 4, 9: 1, 10: 0},
    (2, 2): {1: 2, 2: 1, 7: 4, 8: 3},
    (3, 2): {5: 0, 6: 1, 11: 6, 12: 3},
}
"""For twelve players, of whom the top two move on."""
