"""Resolved pages to bytes."""
