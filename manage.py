#!/usr/bin/env python
from crazy8site.command import main

if __name__ == "__main__":
    main()
