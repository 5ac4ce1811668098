"""What the chronicle shows, as data. `render` and the pages give it its forms."""
