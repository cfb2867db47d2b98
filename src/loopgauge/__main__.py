from loopgauge.cli.main import main

main()
