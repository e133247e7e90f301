"""Everything that touches the disk: content, saves and settings."""
