"""Prints the draft orders that the apps have saved, for the warehouse."""

from marshmallow import Schema, fields


class LineSchema(Schema):
    sku = fields.Str()
    count = fields.Int()


class DraftSchema(Schema):
    id = fields.Int()
    shop = fields.Str()
    note = fields.Str()
    tags = fields.List(fields.Str())
    items = fields.List(fields.Nested(LineSchema))


DRAFTS = [
    {"id": 1, "shop": "Fernhill Stores", "tags": ["trade"], "items": [{"sku": "hoe", "count": 2}]},
    {"id": 2, "shop": "Oakmoor Nursery", "note": "ring first", "items": [{"sku": "twine"}]},
    {"id": 3, "tags": [], "items": []},
    {"id": 4, "shop": "Oakmoor Nursery", "note": None, "tags": ["trade", "repeat"]},
    {"id": 5, "shop": "Fernhill Stores", "tags": None, "items": None},
]

if __name__ == "__main__":
    print(DraftSchema(many=True).dumps(DRAFTS, indent=2))
