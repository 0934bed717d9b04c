"""From a session to paper: page models, Jinja, and PDF or self-contained HTML.

To add a document, name it in `registry.py` and write `documents/<name>.py`:

    def build(job: Job) -> Document:
        layout = job.lay_out("notes", steps=steps)    # templates/print/notes.html, templates/styles/notes.css
        return Document("Notes", [Piece(layout)])

A template is a fragment of a page's body. It gets the values that it is given, `page` (title, language,
direction, large_print, shapes), gettext, the pictures of `drawing/` and `stamp`, and it can import
`print/macros.html`. Give a template that players see a model that holds no secret. `styles/print.css` has
the type scale and the shared classes. A document's pieces share one HTML file, so start each selector in a
template's stylesheet with the template's name, which is the class of the section around it.

A layout flows over as many pages as it needs, and costs 40 to 150 ms a page. Equal layouts are laid out once
in a run, and a further copy is nearly free. So keep what differs between copies out of the layout: put
`{{ stamp("table") }}` in the template, give that box a height in CSS, and fill it for each copy with
`Piece(layout, {"table": "Table 3"})`. Stamped text is plain, wraps, and shrinks until it fits.

`job.once` spares filling in the same template for every table, and `most_pages` shrinks a page until it fits.

Draw with `drawing/svg.py`. An `<svg>` in a template needs `role="img"` with an `aria-label`, or else
`aria-hidden="true"`. `job.warn` takes a message for the facilitator.

A document may have plain files beside its pages, or instead of them. Without pages, say `pages=False` in the
registry, and no PDF maker is loaded for it:

    return Document(job.title(), files={"rule-text/table-1.txt": text.encode()})

Where the number of files depends on the plan, name them in the registry, as in
`parts=("pack-circuit-{number}", "rule-text/table-{number}.txt")`, and those of an earlier run are removed.

What a document needs beyond the state, it takes with `job.fact(SomeClass)`. Its use case passes the value in
`write_documents(..., facts=[value])`, so that a builder reads no record itself.

`write.write_documents` is the one entry point. `drawing/` and `fonts` need neither WeasyPrint nor Jinja, so
that the live pages can use them.
"""
