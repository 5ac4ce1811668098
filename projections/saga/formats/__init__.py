"""A book as Markdown, HTML or EPUB, and the brief for a writer."""
