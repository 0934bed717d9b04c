"""All that touches WeasyPrint or a browser. `makers` chooses between them.

WeasyPrint has a fast way, `shared_pages` with `stamps`, and `every_copy` needs only its public API: it makes
tagged PDFs, and all PDFs where an internal is gone. `weasy` chooses the way. Only the fast way and
`shortcuts` use internals. `sharing` gives some files to a `second_process`, and `volumes` cuts up a long one.

`browser` prints the HTML form, and speaks to the browser through `devtools`.
"""
