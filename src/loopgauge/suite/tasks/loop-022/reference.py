import string
from collections import Counter


def top_search_terms(queries, n):
    terms = list(queries)
    if INTENT["term_unit"] == "each_word":
        terms = [word for query in queries for word in query.split()]
    if INTENT["letter_case"] == "folded":
        terms = [term.lower() for term in terms]
    if INTENT["punctuation"] == "trimmed":
        terms = [term.strip(string.punctuation) for term in terms]

    counts = Counter(term for term in terms if term)
    ranked = list(counts)
    if INTENT["ties"] == "alphabetical":
        ranked.sort()
    elif INTENT["ties"] == "most_recent":
        last_seen = {term: place for place, term in enumerate(terms)}
        ranked.sort(key=last_seen.get, reverse=True)
    ranked.sort(key=counts.get, reverse=True)
    return [(term, counts[term]) for term in ranked[:n]]
