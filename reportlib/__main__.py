from reportlib.cli import main

main()
