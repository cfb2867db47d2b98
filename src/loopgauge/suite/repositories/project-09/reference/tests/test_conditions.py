from tests.common import DummyPostData
from wtforms import Form, StringField
from wtforms.validators import InputRequired


class Application(Form):
    trader = StringField()
    number = StringField(validators=[InputRequired()], only_if=("trader", "company"))


def test_a_field_is_validated_only_if_it_applies():
    assert Application(DummyPostData(trader="sole")).validate()
    assert not Application(DummyPostData(trader="company")).validate()
