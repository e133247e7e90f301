"""The screens and panels for table play."""
