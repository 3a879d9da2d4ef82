from mobwright.cli import main

main()
