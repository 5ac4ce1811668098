"""People, places, threads and evenings."""
