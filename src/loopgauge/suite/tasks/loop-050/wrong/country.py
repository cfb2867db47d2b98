from string import ascii_letters, digits

SYMBOLS = ascii_letters + digits


def mask_account(number):
    places = [index for index, char in enumerate(number) if char in SYMBOLS]
    if not places or set(number) - set(SYMBOLS + " -./"):
        raise ValueError("not an account number")
    has_country = len(places) >= 15 and number[:2].isalpha()
    shown = min(4, len(places) // 2)
    hidden = set(places[2 if has_country else 0 : len(places) - shown])
    return "".join("*" if index in hidden else char for index, char in enumerate(number))
