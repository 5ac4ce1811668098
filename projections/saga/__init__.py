"""A life, told from the chronicle alone.

`gathering` walks the history once, and `beats` turns its events into things to tell. `choosing` keeps each year's best
scenes, `telling` makes paragraphs of them, and `chapters` arranges those between the `portrait` and the `ending`.
`gm_words` alone decides what may be done with the Gamemaster's words.
"""
