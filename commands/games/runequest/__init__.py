"""Will, for RuneQuest."""
