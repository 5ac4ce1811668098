"""The write side: state and its fold, the rules, the store and the importers."""
