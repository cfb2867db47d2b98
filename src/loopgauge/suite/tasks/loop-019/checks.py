def normalize(result):
    return [tuple(row) for row in result]


def meal(*ingredients, serves=2, people=2):
    return {"serves": serves, "ingredients": list(ingredients)}, people


def check_scaling_and_merging(t):
    t.same([])
    t.same([meal("1 eggs", serves=3, people=1), meal("2 Eggs", serves=3, people=1)])
    t.same([meal("1 1/2 cups flour", "0.25 kg flour", "1/2 tsp salt", "1 tbsp salt", people=3)])
    t.same([meal("a pinch of salt")])
    lines = ["1 l milk", "1 cup milk", "75 g butter", "3 onions", "20 ml lime juice", "5 g ginger"]
    for _ in range(6):
        t.same(
            [
                meal(*t.random.sample(lines, 3), serves=n, people=t.random.randint(1, 7))
                for n in (2, 4, 6)
            ]
        )


def check_attached_units(t):
    t.same([meal("200g flour", "1.5kg flour", "1l milk", "250ml milk", "2tbsp oil", "10g garlic")])


def check_counted_items(t):
    for name in ("limes", "large eggs", "garlic cloves", "Green peppers", "cupcake cases", "leeks"):
        t.same([meal(f"{t.random.randint(1, 9)} {name}", people=t.random.randint(1, 5))])
    t.same([meal("1/2 grapefruit", "100 g grapefruit", "1 1/2 lettuces")])
