"""The kinds of choice that a staged chase asks. They go into saves, so they never change."""

from enum import StrEnum


class ChoiceKind(StrEnum):
    ACTION = "action"
    LEAVE = "leave"
    FAILURE = "failure"
    SCREEN = "screen"
    CAPTURE = "capture"
    AIM = "aim"
