def peak_licences(spells):
    result = {}
    for product, _, at, _ in sorted(spells, key=lambda spell: spell[2]):
        users = {user for name, user, start, end in spells if name == product and start <= at < end}
        if len(users) > result.get(product, (0, None))[0]:
            result[product] = (len(users), at)
    return result
