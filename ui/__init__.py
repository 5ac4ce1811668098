"""The front ends. Each turns what a person does into requests, and shows what comes back."""
