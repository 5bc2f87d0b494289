"""``python -m graphsum_ref``."""

from graphsum_ref.cli.main import main

if __name__ == "__main__":
    main()
