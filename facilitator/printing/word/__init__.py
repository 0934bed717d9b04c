"""The summary as a Word file. All that touches python-docx is here."""
