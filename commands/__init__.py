"""What can be asked: one definition a command, a folder a topic, and the one way to execute one."""
