"""One module a document, each with a `build(job)`. `guide_*` and `report_*` hold parts of those two."""
