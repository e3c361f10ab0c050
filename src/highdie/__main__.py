"""`python -m highdie`."""

from highdie.cli import main

if __name__ == "__main__":
    main()
