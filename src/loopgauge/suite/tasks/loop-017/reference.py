def paginate(results, page, per_page):
    if not results:
        return {"items": [], "total_pages": 1 if INTENT["no_results"] == "one_page" else 0}
    total_pages = -(-len(results) // per_page)
    index = page - 1 if INTENT["first_page"] == "one" else page
    if index < 0:
        raise ValueError("the page is before the first one")
    if index >= total_pages:
        if INTENT["past_the_end"] == "error":
            raise IndexError("the page is past the last one")
        if INTENT["past_the_end"] == "last_page":
            index = total_pages - 1
    start = index * per_page
    return {"items": results[start : start + per_page], "total_pages": total_pages}
