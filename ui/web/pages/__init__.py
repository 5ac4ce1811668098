"""The screens. Each function here answers one address."""
