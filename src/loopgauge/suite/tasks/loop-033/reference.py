EDIT_WINDOW = 900


def can_edit(user, post, now):
    if user is None or user["suspended"]:
        return False
    is_author = user["id"] == post["author_id"]
    is_admin = user["role"] == "admin"
    moderates = user["role"] == "moderator" and post["board"] in user["boards"]
    fresh = now - post["created_at"] <= EDIT_WINDOW
    state = post["state"]
    if state == "draft":
        return is_author
    if state == "published":
        return is_admin or moderates or (is_author and fresh)
    if state == "locked":
        return is_admin
    if state == "reported" and moderates:
        rule = INTENT["own_reported_post"]
        return not is_author or rule == "moderator_may" or (rule == "while_fresh" and fresh)
    return False
