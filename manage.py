#!/usr/bin/env python
from warledger.cli import main

if __name__ == "__main__":
    main()
