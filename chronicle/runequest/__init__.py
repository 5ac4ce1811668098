"""Mark C. Wallace's Will, for RuneQuest."""
