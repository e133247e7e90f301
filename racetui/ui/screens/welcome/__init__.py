"""The screens that an SSH visitor meets first."""
