"""The kinds of choice that a staged chase asks. They go into saves, so they never change."""

from enum import StrEnum


class ChoiceKind(StrEnum):
    """What a choice is about. The facts of each are a `Question`."""

    ACTION = "action"
    LEAVE = "leave"
    FAILURE = "failure"
    SCREEN = "screen"
    CAPTURE = "capture"
    AIM = "aim"
    ONWARD = "onward"
    FIGHT = "fight"
