"""A module for each question: its options, its wording, its default and how drivers answer it."""
