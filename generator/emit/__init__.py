"""One module per output. Each turns the graph into text or bytes, by path."""
