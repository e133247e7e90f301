"""The screens that a visitor to a server meets first."""
