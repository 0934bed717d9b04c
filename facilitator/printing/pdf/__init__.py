"""All that touches WeasyPrint or a browser. `makers` chooses between them.

WeasyPrint has a fast way, `shared_pages` with `stamps`, and they alone use its internals. `every_copy` needs
only its public API: it makes tagged PDFs, and all PDFs where an internal is gone. `weasy` chooses the way.

`browser` prints the HTML form, and speaks to the browser through `devtools`.
"""
