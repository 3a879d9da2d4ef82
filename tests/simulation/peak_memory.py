"""Runs a command, and prints the highest resident size of it or any of its children.

It is a process of its own because a child's peak starts from the size of its parent.
"""

import resource
import subprocess
import sys

if __name__ == "__main__":
    subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
    print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
