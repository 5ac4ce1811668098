"""From a user's file to findings. Nothing here looks at the chronicle."""
