"""Reading a message: each reader claims spans of it, with a value and a strength."""
