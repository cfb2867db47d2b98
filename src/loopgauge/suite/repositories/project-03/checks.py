import collections
import json

# Only check_until_bound asks for the very version that an `until` names, only check_foreign_keys
# sends a key of another version, and only check_absent_defaults has a `load_default`. Errors are
# compared by where they are, and not by their words.


def places(messages):
    if not isinstance(messages, dict):
        return "error"
    return {str(key): places(inner) for key, inner in messages.items()}


def outcome(action):
    from marshmallow import ValidationError

    try:
        return action()
    except ValidationError as error:
        return {"invalid": places(error.messages)}
    except Exception as error:
        return f"raised {type(error).__name__}"


def schema_of(**declared):
    from marshmallow import Schema

    return Schema.from_dict(declared)


def order_schema():
    from marshmallow import Schema, ValidationError, fields, validates

    class Order(Schema):
        id = fields.Int(required=True)
        currency = fields.Str(since=2, required=True)
        fax = fields.Str(until=3, required=True)
        slot = fields.Int(since=2, until=3, data_key="timeSlot")

        @validates("currency")
        def is_code(self, value, **kwargs):
            if len(value) != 3:
                raise ValidationError("Not a code.")

    return Order


def order():
    return {"id": 7, "currency": "GBP", "fax": "none", "slot": 9}


def in_versions(*versions):
    schemas = [order_schema()(version=version) for version in versions]
    return [
        [
            schema.dump(order()),
            outcome(lambda schema=schema: schema.load(schema.dump(order()))),
            places(schema.validate({})),
        ]
        for schema in schemas
    ]


def check_versions(t):
    t.agree(in_versions, 1, 2, 4)


def without_version():
    return order_schema()().dump(order()), places(order_schema()().validate({}))


def check_no_version_has_all(t):
    t.agree(without_version)


def every_nesting():
    from marshmallow import Schema, fields, post_dump

    class Stop(Schema):
        town = fields.Str()
        floor = fields.Int(since=2, required=True)

        @post_dump
        def stamp(self, data, **kwargs):
            seen.add(self.version)
            return data

    route = schema_of(
        plain=fields.Nested(Stop),
        named=fields.Nested("Stop"),
        lazy=fields.Nested(lambda: Stop()),
        inline=fields.Nested({"inner": fields.Nested(Stop)}),
        several=fields.Nested(Stop, many=True),
        listed=fields.List(fields.Nested(Stop)),
        keyed=fields.Dict(values=fields.Nested(Stop)),
        paired=fields.Tuple([fields.Nested(Stop)]),
    )
    stop = {"town": "Fernhill", "floor": 3}
    data = dict.fromkeys(["plain", "named", "lazy"], stop) | {"inline": {"inner": stop}}
    data |= dict.fromkeys(["several", "listed", "paired"], (stop,)) | {"keyed": {"home": stop}}
    results = []
    for version in (1, 2):
        seen = set()
        dumped = route(version=version).dump(data)
        results.append([dumped, places(route(version=version).validate(dumped)), list(seen)])
    return results


def check_nested(t):
    t.agree(every_nesting)


def through_one_instance():
    from marshmallow import fields

    stop = schema_of(town=fields.Str(), floor=fields.Int(since=2))
    shared = schema_of(stops=fields.List(fields.Nested(stop)), code=fields.Str(since=2))()
    parcel = schema_of(route=fields.Nested(shared))
    route = {"stops": [{"town": "Fernhill", "floor": 3}], "code": "R4"}
    old, new = parcel(version=1), parcel(version=2)
    return [*(each.dump({"route": route}) for each in (old, new, old)), shared.dump(route)]


def check_shared_instance(t):
    t.agree(through_one_instance)


def at_the_bound():
    return order_schema()(version=3).dump(order())


def check_until_bound(t):
    t.agree(at_the_bound)


def with_foreign_key():
    from marshmallow import EXCLUDE, INCLUDE, RAISE

    data = {"id": 7, "fax": "none", "currency": "GBP"}
    return {
        unknown: outcome(lambda u=unknown: order_schema()(version=1, unknown=u).load(data))
        for unknown in (RAISE, EXCLUDE, INCLUDE)
    }


def check_foreign_keys(t):
    t.agree(with_foreign_key)


def with_absent_default():
    from marshmallow import fields

    schema = schema_of(id=fields.Int(), currency=fields.Str(since=2, load_default="GBP"))
    return [schema(version=version).load({"id": 7}) for version in (1, 2)]


def check_absent_defaults(t):
    t.agree(with_absent_default)


def with_only():
    return outcome(lambda: order_schema()(version=1, only=["id", "currency"]).dump(order()))


def check_only_absent(t):
    t.agree(with_only)


def with_pinned_instance():
    from marshmallow import fields

    stop = schema_of(town=fields.Str(), floor=fields.Int(since=2))
    parcel = schema_of(stop=fields.Nested(stop(version=1)))
    return parcel(version=2).dump({"stop": {"town": "Fernhill", "floor": 3}})


def check_pinned_nested(t):
    t.agree(with_pinned_instance)


def address_schema():
    from marshmallow import Schema, ValidationError, fields, validates, validates_schema

    class Address(Schema):
        code = fields.Str(required=True, data_key="postcode", old_keys={3: "post_code", 1: "zip"})

        @validates("code")
        def is_served(self, value, **kwargs):
            if value == "far":
                raise ValidationError("Not served.")

        @validates_schema
        def is_open(self, data, **kwargs):
            if data["code"] == "shut":
                raise ValidationError("Closed.", "code")

    return Address


def renamed(keys):
    address = address_schema()
    return [
        [
            address(version=version).dump({"code": "FH1"}),
            outcome(lambda v=version, key=key: address(version=v).load({key: "FH1"})),
        ]
        for version, key in enumerate(keys, 1)
    ]


def check_old_keys(t):
    t.agree(renamed, ["zip", "post_code", "post_code", "postcode"])


def old_keys_elsewhere():
    from marshmallow import fields

    address = address_schema()
    parcel = schema_of(to=fields.Nested(address), via=fields.Pluck(address, "code"))(version=1)
    bad = [{}, {"zip": 5}, {"zip": "far"}, {"zip": "shut"}]
    return [
        [places(address(version=1).validate(data)) for data in bad],
        places(parcel.validate({"to": {"zip": 5}})),
        outcome(lambda: parcel.dump({"to": {"code": "FH1"}, "via": {"code": "OM2"}})),
        outcome(lambda: parcel.load({"via": "OM2"})),
    ]


def check_old_keys_everywhere(t):
    t.agree(old_keys_elsewhere)


def with_one_key_twice():
    from marshmallow import fields

    def dump(version, **title):
        schema = schema_of(name=fields.Str(old_keys={1: "title"}), title=fields.Str(**title))
        return schema(version=version).dump({"name": "Fernhill Stores", "title": "Stockist"})

    return [
        outcome(lambda: dump(1, since=2)),
        outcome(lambda: dump(2, since=2)),
        outcome(lambda: dump(1)),
    ]


def check_key_clashes(t):
    t.agree(with_one_key_twice)


def through_hooks(keys):
    from marshmallow import Schema, fields, post_dump, pre_load

    class Address(Schema):
        postcode = fields.Str(old_keys={1: "zip", 3: "post_code"})

        @pre_load
        def trim(self, data, **kwargs):
            return {**data, "postcode": data["postcode"].strip()}

        @post_dump
        def shout(self, data, **kwargs):
            return {**data, "postcode": data["postcode"].upper()}

    return [
        [
            outcome(lambda v=version, key=key: Address(version=v).load({key: " FH1 "})),
            outcome(lambda v=version: Address(version=v).dump({"postcode": "fh1"})),
        ]
        for version, key in keys
    ]


def check_hooks_see_present_key(t):
    t.agree(through_hooks, [(1, "zip"), (2, "post_code"), (4, "postcode")])


def inflected():
    from marshmallow import Schema, fields

    class Camel(Schema):
        delivery_code = fields.Str(old_keys={1: "zip_code"})

        def on_bind_field(self, field_name, field_obj):
            first, *rest = (field_obj.data_key or field_name).split("_")
            field_obj.data_key = first + "".join(word.title() for word in rest)

    return [Camel(version=version).dump({"delivery_code": "FH1"}) for version in (1, 2)]


def check_inflection(t):
    t.agree(inflected)


def sent_back():
    from marshmallow import fields

    schema = schema_of(id=fields.Int(dump_only=True), town=fields.Str())
    data = {"id": 7, "town": "Fernhill"}
    return [outcome(lambda: schema(version=2).load(data)), outcome(lambda: schema().load(data))]


def check_read_only(t):
    t.agree(sent_back)


def newest_and_all():
    from marshmallow import fields

    parcel = schema_of(order=fields.Nested(order_schema()), to=fields.Nested(address_schema()))
    data = {"order": order(), "to": {"code": "FH1"}}
    return [
        [schema.dump(data), places(schema.validate({"order": {}}))]
        for schema in (parcel(), parcel(version="all"))
    ]


def check_newest_by_default(t):
    t.agree(newest_and_all)


def call_by_call():
    from marshmallow import Schema, fields, pre_dump

    address = address_schema()

    class Parcel(Schema):
        to = fields.List(fields.Nested(address))
        fax = fields.Str(until=2)
        weight = fields.Int(since=3)
        stamp = fields.Method("version_now")

        def version_now(self, obj):
            return self.version

        @pre_dump
        def note(self, obj, **kwargs):
            seen.append(self.version)
            return obj

    schema, seen = Parcel(version=4), []
    data = {"to": [{"code": "FH1"}], "fax": "none", "weight": 5}
    old = {"to": [{"zip": "FH1"}], "fax": "none"}
    calls = [
        lambda: schema.dump(data),
        lambda: schema.dump(data, version=1),
        lambda: json.loads(schema.dumps([data], many=True, version=1)),
        lambda: schema.load(old, version=1),
        lambda: schema.loads(json.dumps(old), version=1),
        lambda: places(schema.validate({"to": [{}]}, version=1)),
        lambda: schema.load({"to": [{}]}, version=1),
        lambda: schema.dump(data),
    ]
    return [outcome(call) for call in calls], seen


def check_version_per_call(t):
    t.agree(call_by_call)


def bound_by_version(made, called):
    from marshmallow import Schema, fields

    class Order(Schema):
        phone = fields.Str()
        cost = fields.Int()

        def on_bind_field(self, field_name, field_obj):
            if field_name == "phone" and self.version == 4:
                field_obj.required = True
            if field_name == "cost" and self.version == 1:
                field_obj.load_only = True

    def use(**version):
        return [places(schema.validate({}, **version)), schema.dump({"cost": 3}, **version)]

    schema = Order(version=made)
    return [outcome(lambda: use(version=called)), outcome(use)]


def check_bind_hook_per_call(t):
    t.agree(bound_by_version, 4, 1)
    t.agree(bound_by_version, 1, 4)


def retired_in_an_instance():
    from marshmallow import fields

    shared = schema_of(name=fields.Str(), town=fields.Str(), fax=fields.Str(until=3))()
    parcel = schema_of(to=fields.Nested(shared, only=["name", "fax"]))
    data = {"to": {"name": "Fernhill Stores", "town": "Fernhill", "fax": "none"}}
    return [
        outcome(lambda: parcel(version=1).dump(data)),
        outcome(lambda: parcel(version=2).dump(data, version=1)),
    ]


def check_retired_but_chosen(t):
    t.agree(retired_in_an_instance)


def old_key_under_all():
    schema = address_schema()(version="all")
    loaded = [outcome(lambda k=key: schema.load({k: "FH1"})) for key in ("zip", "postcode")]
    return [each == {"code": "FH1"} for each in loaded]


def check_all_keys(t):
    t.agree(old_key_under_all)


def drafts():
    from marshmallow import fields

    line = schema_of(sku=fields.Str())
    draft = schema_of(id=fields.Int(), items=fields.List(fields.Nested(line)))()
    records = [{"id": 1, "items": [{"sku": "hoe"}]}, {"id": 2, "items": []}, {"id": 3}]
    return [outcome(lambda record=record: draft.dump(record)) for record in records]


def check_draft_export(t):
    t.agree(drafts)


def as_text(schema, record):
    """What JSON cannot hold is shown by its type, and a leaked repr without its address."""
    dumped = json.dumps(schema.dump(record), default=lambda value: type(value).__name__)
    return dumped.partition(" at 0x")[0]


def other_absent_names():
    from marshmallow import fields

    schema = schema_of(
        copy=fields.Str(), values=fields.Raw(), update=fields.Bool(dump_default=False)
    )
    records = [{}, collections.OrderedDict(), {"copy": "carbon", "values": [1]}]
    return [outcome(lambda record=record: as_text(schema(), record)) for record in records]


def check_other_names(t):
    t.agree(other_absent_names)


def absent_at_depth():
    from marshmallow import fields

    schema = schema_of(spares=fields.Int(attribute="locker.keys"))
    records = [{"locker": {}}, {"locker": {"keys": 2}}]
    return [outcome(lambda record=record: schema().dump(record)) for record in records]


def check_dotted_attribute(t):
    t.agree(absent_at_depth)


def from_a_subclass():
    from marshmallow import fields

    class Row(dict):
        kind = "draft"

        @property
        def total(self):
            return self["net"] + 2

    return schema_of(net=fields.Int(), kind=fields.Str(), total=fields.Int())().dump(Row(net=10))


def check_attributes_still_read(t):
    t.agree(from_a_subclass)
