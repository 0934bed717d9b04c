"""Reading the summary, the report and the comparison back."""

import csv
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import openpyxl
import pypdfium2 as pdfium

from facilitator.session.answers.items import Slip
from facilitator.workshop import Workshop
from tests.printing.paper import MM

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MARGIN = round(15 * MM)


def workshop(folder, plan):
    (folder / "plan.yaml").write_text(plan, "utf-8")
    return Workshop(folder / "plan.yaml")


def quote(shop, *texts):
    """Picked, with enough other comments for them to be shown."""
    slips = [Slip("second", {}, text) for text in (*texts, *["not picked"] * 5)]
    shop.change_box(lambda box: replace(box.adding(slips, []), picked=texts))


def word_parts(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def word_paragraphs(path):
    """Each as its style and its text."""
    return [
        (paragraph.find(f"{W}pPr/{W}pStyle"), "".join(text.text or "" for text in paragraph.iter(f"{W}t")))
        for paragraph in fromstring(word_parts(path)["word/document.xml"]).iter(f"{W}p")
    ]


def word_text(path):
    return " ".join(text for _, text in word_paragraphs(path))


def word_charts(path):
    """The rows of the workbook behind each."""
    books = (part for name, part in sorted(word_parts(path).items()) if name.endswith(".xlsx"))
    return [list(openpyxl.load_workbook(BytesIO(book)).active.values) for book in books]


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def blank_shares(path):
    """Of each page between its margins, the share that is in bands of 2 cm or more without ink."""
    shares = []
    with closing(pdfium.PdfDocument(path)) as pdf:
        for page in pdf:
            picture = page.render(grayscale=True).to_pil().point(lambda grey: 255 * (grey < 250))
            inked = picture.getprojection()[1][_MARGIN:-_MARGIN]
            bands = "".join(map(str, inked)).split("1")
            shares.append(sum(len(band) for band in bands if len(band) >= 20 * MM) / len(inked))
    return shares
