"""What we print from the stock list."""

import sys

from stock import load

BAYS = {0: "shed", 1: "shed", 2: "tunnel", 3: "pond", 4: "yard"}


def leaflet(stock):
    """The spring offer. Its prices are for the leaflet only."""
    offer = stock.filter("spring")
    for number, (*details, price) in enumerate(offer[:]):
        offer[number] = (*details, price - 1)
    return offer.export("csv").encode()


def stocktake(stock):
    stock.lpush_col([BAYS[int(code) // 1000] for code in stock["code"]], header="bay")
    return stock.export("csv").encode()


def workbook(stock):
    return stock.export("xls")


if __name__ == "__main__":
    sheet = {"leaflet": leaflet, "stocktake": stocktake, "workbook": workbook}[sys.argv[1]]
    sys.stdout.buffer.write(sheet(load()))
