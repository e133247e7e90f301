"""The play screen, which serves every mode."""
