def divide(number: int, by: int) -> int:
    """To the nearest, halves up, as the games do. Neither round() nor // does that."""
    return (2 * number + by) // (2 * by)
