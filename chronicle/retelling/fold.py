"""The retellings that stand."""
