def mask_account(number):
    places = [index for index, char in enumerate(number) if char.isalnum()]
    if not places or any(not char.isalnum() and char not in " -./" for char in number):
        raise ValueError("not an account number")
    has_country = len(places) >= 15 and all(number[index].isalpha() for index in places[:2])
    shown = min(4, len(places) // 2)
    hidden = set(places[2 if has_country else 0 : len(places) - shown])
    return "".join("*" if index in hidden else char for index, char in enumerate(number))
