"""Shared races. The rooms process owns every one, and tells each worker only what it may know."""
