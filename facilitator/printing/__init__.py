"""Page models, templates and PDFs."""
