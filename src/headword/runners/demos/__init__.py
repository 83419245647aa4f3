"""Runs each demo in a process of its own.

    runner -> machine -> server (preloaded) -> guard (one per demo) -> child (the demo)

Where there is no fork, the machine spawns the guard and the guard spawns the child. With a
cluster, each worker has a machine.
"""
