"""The only code that starts processes or typesetting engines."""
