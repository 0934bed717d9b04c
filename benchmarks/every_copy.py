"""The rivals for rule sheets, which lay out every copy: `python every_copy.py weasyprint|typst COPIES`."""

import sys
from pathlib import Path


def with_weasyprint(copies: int) -> int:
    """Our own templates, font and stylesheets for the plan in this folder, as one long document."""
    from facilitator.printing.job import Job
    from facilitator.printing.pdf.renderer import renderer
    from facilitator.printing.write import build
    from facilitator.workshop import Workshop

    job = Job(Workshop(Path("plan.yaml")).state(), Path())
    layouts = [piece.layout for piece in build("rule-sheets", job).pieces[:copies]]
    styles = [job.paper_css(), *map(job.templates.stylesheet, ("print", *layouts[0].styles))]
    document = renderer().lay_out(job.wrap("Sheets", [(layout, layout.body) for layout in layouts]), styles)
    document.write_pdf("sheets.pdf")
    return len(document.pages)


def with_typst(copies: int) -> int:
    import pymupdf_fonts
    import typst

    for code in ("figo", "figbo"):
        Path(f"{code}.ttf").write_bytes(pymupdf_fonts.fontbuffers[code]())
    source = str(Path(__file__).with_name("sheet.typ"))
    pdf = typst.compile(
        source, font_paths=["."], ignore_system_fonts=True, sys_inputs={"copies": str(copies)}
    )
    Path("sheets.pdf").write_bytes(pdf)
    return int(pdf.split(b"/Count", 1)[1].split(maxsplit=1)[0].split(b"/")[0])


if __name__ == "__main__":
    wanted = int(sys.argv[2])
    pages = {"weasyprint": with_weasyprint, "typst": with_typst}[sys.argv[1]](wanted)
    if pages != wanted:
        raise SystemExit(f"{pages} pages came out, not {wanted}")
