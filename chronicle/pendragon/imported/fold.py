"""An import's answers are read from the entries themselves, and are no part of the state."""

from chronicle.engine.registry import change_nothing
from events.pendragon.imports import AnswersKept

change_nothing(AnswersKept)
