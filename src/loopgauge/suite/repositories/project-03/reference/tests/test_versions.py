from marshmallow import Schema, fields


class StopSchema(Schema):
    town = fields.Str()
    floor = fields.Int(since=2, required=True)


def test_a_field_exists_from_its_version_on():
    assert StopSchema(version=1).validate({}) == {}
    assert list(StopSchema(version=2).validate({})) == ["floor"]


def test_a_shared_instance_follows_each_outer_schema():
    route = Schema.from_dict({"stop": fields.Nested(StopSchema())})
    data = {"stop": {"floor": 3}}
    assert route(version=1).dump(data) == {"stop": {}}
    assert route(version=2).dump(data) == data
