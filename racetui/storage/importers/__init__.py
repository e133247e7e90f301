"""Importing characters from the files of other tools."""
