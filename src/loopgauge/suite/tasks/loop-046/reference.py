import thermaloom


def lay_out(printer, shipment, number, address_font):
    label = thermaloom.Label(printer)
    texts = [(shipment["name"], "large")]
    texts += [(line, address_font) for line in shipment["address"]]
    texts.append((f"Parcel {number} of {len(shipment['tracking'])}", "body"))
    width = printer.width - 2 * printer.margin
    for text, font in texts:
        for line in thermaloom.wrap(printer.respell(text), font, width):
            label.text(line, font)
    label.barcode(shipment["tracking"][number - 1])
    return label


def fitted(printer, shipment, number):
    for font in ("body", "small"):
        label = lay_out(printer, shipment, number, font)
        if label.used <= printer.height - printer.tear_strip:
            return label
    raise ValueError(f"the label for {shipment['name']} does not fit")


def shipping_labels(shipments, model):
    printer = thermaloom.printer(model)
    labels = [
        fitted(printer, shipment, number)
        for shipment in shipments
        for number in range(1, len(shipment["tracking"]) + 1)
    ]
    if printer.rewinds:
        labels.reverse()
    return thermaloom.render(printer, labels)
