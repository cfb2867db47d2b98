import thermaloom

WORDS = ["Mill", "Lane", "Upper", "Industrial", "Estate", "Unit", "14", "West", "Wharf", "Hill"]


def shipment(name="Ana", address=("4 Mill Lane", "Leeds"), tracking=("TL1",)):
    return {"name": name, "address": list(address), "tracking": list(tracking)}


def printed(module, shipments, model):
    try:
        job = module.shipping_labels(shipments, model)
    except ValueError:
        return "raises ValueError"
    return thermaloom.proof(job)


def compare(t, model, *shipments):
    expected = printed(t.reference, list(shipments), model)
    actual = printed(t.solution, list(shipments), model)
    assert actual == expected, f"on {model}: expected {expected}, got {actual}"


def check_layout(t):
    compare(t, "desk-2")
    compare(t, "desk-2", shipment(address=["", "Kade 12", "  ", "Delft"]))
    compare(t, "desk-4", shipment(tracking=["A1", "A2", "A3"]), shipment("Ben", tracking=["B1"]))


def check_margins(t):
    for model in ("desk-2", "desk-4"):
        compare(t, model, shipment("Northern Wholesale Millinery Supplies"))
        compare(t, model, shipment(address=["Llanfairpwllgwyngyllgogerychwyrndrobwllllantysilio"]))
        for _ in range(8):
            compare(t, model, shipment(address=[" ".join(t.random.choices(WORDS, k=9))]))


def check_respelling(t):
    for model in ("desk-2", "desk-4"):
        compare(t, model, shipment("Zoë", ["Große Straße 5", "Köln"]))
        compare(t, model, shipment("Łucja", ["Żytnia 3", "Łódź"]))
        compare(t, model, shipment("Søren", ["Æblevej 2", "Œuilly"]))
    for length in range(14, 26):
        compare(t, "desk-2", shipment(address=["a" * length + " Süßstraße"]))


def check_tear_strip(t):
    for model in ("desk-2", "desk-4"):
        for count in range(3, 16):
            compare(t, model, shipment(address=[f"Line {n}" for n in range(count)]))
    long = shipment(address=["Upper Industrial Estate Gate 14 West"] * 4)
    compare(t, "desk-2", long, shipment("Ben", tracking=["B1"]))


def check_rewinding(t):
    compare(t, "dock-6", shipment(tracking=["A1", "A2"]))
    for model in ("dock-6", "dock-4", "desk-4"):
        batch = [
            shipment(name, tracking=[f"{name.upper()}{n}" for n in range(t.random.randint(2, 3))])
            for name in ("Ana", "Ben", "Cy")
        ]
        compare(t, model, *batch)
