"""What a knight owns."""

from msgspec import Struct


class Estate(Struct, omit_defaults=True):
    pass
