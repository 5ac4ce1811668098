"""The campaign as pages. `survey` learns what they must know, `pages` renders one, and `static` gives them all."""
