"""The application for a pitch at the town market."""

import enum

from wtforms import Form, fields
from wtforms.fields import SelectChoice, enum_choices, enum_coerce
from wtforms.validators import InputRequired, NumberRange, ReadOnly


class Trader(enum.Enum):
    SOLE = "sole trader"
    COMPANY = "limited company"
    CHARITY = "registered charity"


def options(*values):
    return [SelectChoice(value) for value in values]


class Insurance(Form):
    insurer = fields.StringField(validators=[InputRequired()])
    cover = fields.IntegerField(validators=[InputRequired(), NumberRange(min=0)])


class Stall(Form):
    cooking = fields.BooleanField()
    fuel = fields.RadioField(
        choices=options("gas", "charcoal", "electric"),
        validators=[InputRequired()],
        description="Only if you cook on this stall.",
    )
    gas_certificate = fields.StringField(
        validators=[InputRequired()], description="Only if the fuel is gas."
    )
    collection_tins = fields.IntegerField(default=2, description="Charities only.")


class Application(Form):
    trader = fields.SelectField(
        choices=enum_choices(Trader, by="name"), coerce=enum_coerce(Trader, by="name")
    )
    company_number = fields.StringField(
        name="crn", validators=[InputRequired()], description="Companies only."
    )
    insurance = fields.FormField(Insurance, description="Companies only.")
    fee_waiver = fields.StringField(
        validators=[ReadOnly()], description="Charities only. Filled in by the markets office."
    )
    goods = fields.SelectMultipleField(choices=options("food", "crafts", "plants"))
    hygiene_rating = fields.IntegerField(
        validators=[InputRequired(), NumberRange(min=0, max=5)], description="Food sellers only."
    )
    generators = fields.SelectField(
        coerce=int,
        choices=[SelectChoice(0, "No generator"), SelectChoice(1, "One"), SelectChoice(2, "Two")],
    )
    stalls = fields.FieldList(fields.FormField(Stall), min_entries=1)
    vehicles = fields.FieldList(
        fields.StringField(validators=[InputRequired()]), description="Only if you need parking."
    )
    parking = fields.BooleanField()
