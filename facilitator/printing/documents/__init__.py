"""One module a document, each with a `build(job)`."""
