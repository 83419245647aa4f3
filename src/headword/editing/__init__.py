"""Reading sources as they are being edited, and changing them. Nothing here runs a demo."""
