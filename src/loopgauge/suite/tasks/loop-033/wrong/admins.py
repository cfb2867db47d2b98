def can_edit(user, post, now):
    if user is None or user["suspended"] or post["state"] == "deleted":
        return False
    is_author = user["id"] == post["author_id"]
    if post["state"] == "draft":
        return is_author
    if post["state"] == "reported" and is_author:
        return False
    if user["role"] == "admin":
        return True
    if post["state"] == "locked":
        return False
    if user["role"] == "moderator" and post["board"] in user["boards"]:
        return True
    return is_author and now - post["created_at"] <= 900
