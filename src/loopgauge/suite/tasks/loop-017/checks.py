def normalize(result):
    """Further keys are free."""
    if isinstance(result, dict):
        return {key: result.get(key) for key in ("items", "total_pages")}
    return result


def same_page(t, results, index, per_page):
    """Counts from each module's own first page, so that only one check judges the numbering."""

    def page_counted_from_the_first(module):
        first = 1 if module.paginate(["a", "b", "c"], 1, 1)["items"] == ["a"] else 0
        return module.paginate(list(results), first + index, per_page)

    t.agree(page_counted_from_the_first, normalize)


def listing(t, pages, per_page):
    return t.random.sample(range(1000), pages * per_page - t.random.randrange(per_page))


def check_pages(t):
    same_page(t, ["only"], 0, 10)
    same_page(t, ["b", None, "b", 0], 0, 4)
    same_page(t, range(7), 2, 3)
    same_page(t, range(6), 1, 3)
    same_page(t, range(700), 1, 300)
    for _ in range(10):
        pages, per_page = t.random.randint(1, 6), t.random.randint(1, 8)
        same_page(t, listing(t, pages, per_page), t.random.randrange(pages), per_page)
    total_pages = t.solution.paginate([1, 2, 3, 4], 1, 2)["total_pages"]
    assert isinstance(total_pages, int), "total_pages must be of type int"


def check_first_page(t):
    t.same(["a", "b", "c", "d", "e"], 1, 2)
    for _ in range(8):
        pages, per_page = t.random.randint(2, 6), t.random.randint(1, 8)
        t.same(listing(t, pages, per_page), t.random.randrange(1, pages), per_page)


def check_past_the_end(t):
    t.same(["a", "b", "c", "d", "e"], 9, 2)
    same_page(t, range(6), 2, 3)
    same_page(t, ["only"], 1, 10)
    for _ in range(8):
        pages, per_page = t.random.randint(1, 6), t.random.randint(1, 8)
        same_page(t, listing(t, pages, per_page), pages + t.random.randrange(4), per_page)


def check_no_results(t):
    t.same([], 1, 10)
    t.same([], t.random.randint(2, 9), t.random.randint(1, 50))
    same_page(t, [], 0, 1)
