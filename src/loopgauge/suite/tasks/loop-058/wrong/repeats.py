def reaction_line(reactions, viewer_id):
    latest = dict(reversed(dict(reactions).items()))
    names = [name for user_id, name in latest.items() if user_id != viewer_id]
    if viewer_id in latest:
        names.insert(0, "You")
    if not names:
        return ""
    if len(names) == 1:
        return f"{names[0]} reacted"
    if len(names) > 3:
        names = [*names[:2], f"{len(names) - 2} others"]
    return f"{', '.join(names[:-1])} and {names[-1]} reacted"
