"""The forms of a view: text, Markdown, CSV, TOML and charts."""
