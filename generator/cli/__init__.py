"""The command line: arguments, printing, writing and exit codes."""
