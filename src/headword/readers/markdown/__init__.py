"""CommonMark with the entry syntax. Each module adds one kind of markup to markdown-it."""
