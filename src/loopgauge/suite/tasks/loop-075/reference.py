from copy import deepcopy


def shape(value):
    return type(value) if isinstance(value, dict | list) else None


def patch_list(items, changes):
    if INTENT["lists"] == "replaced":
        return changes
    if INTENT["lists"] == "appended":
        return items + changes
    by_id = {item["id"]: item for item in items if isinstance(item, dict) and "id" in item}
    for change in changes:
        if isinstance(change, dict) and "id" in change and change["id"] in by_id:
            patch_dict(by_id[change["id"]], change)
        else:
            items.append(change)
    return items


def patch_value(old, new):
    if shape(old) is shape(new) is dict:
        return patch_dict(old, new)
    if shape(old) is shape(new) is list:
        return patch_list(old, new)
    mismatch = old is not None and shape(old) is not shape(new)
    if mismatch and INTENT["shape_mismatch"] == "type_error":
        raise TypeError("the patch changes the shape of a field")
    return new


def patch_dict(fields, changes):
    for key, value in changes.items():
        if key not in fields and INTENT["unknown_fields"] == "rejected":
            raise KeyError(key)
        if key not in fields and INTENT["unknown_fields"] == "ignored":
            continue
        if value is not None:
            fields[key] = patch_value(fields.get(key), value)
        elif INTENT["nulls"] == "removes":
            fields.pop(key, None)
        elif INTENT["nulls"] == "stored":
            fields[key] = None
    return fields


def apply_patch(record, patch):
    target = record if INTENT["in_place"] == "updated" else deepcopy(record)
    return patch_dict(target, deepcopy(patch))
