"""Fields that apply only when another field has a certain value."""

CHAIN = INTENT["chain"]
SEVERAL = INTENT["several_selected"]
FORM_DATA = INTENT["form_data"]
REQUIRED = INTENT["required_attribute"]


class Condition:
    """The ``only_if`` of one bound field.

    It is looked up each time, as the other field may be processed later than this one.
    """

    def __init__(self, form, name, value):
        self.form = form
        self.name = name
        self.value = value

    @property
    def controller(self):
        form, name = self.form, self.name
        return form[name]

    def holds(self):
        controller = self.controller
        if CHAIN == "cascades" and not controller.applies:
            return False
        if not isinstance(controller.data, list):
            return controller.data == self.value
        if SEVERAL == "among":
            return self.value in controller.data
        return controller.data == [self.value]

    def hides_required(self):
        return REQUIRED == "never" or (REQUIRED == "while_applies" and not self.holds())


def applies(field):
    return getattr(field, "applies", True)


def data_of(fields):
    """A form's data, from its fields by name."""
    return {
        name: field.data if applies(field) else None
        for name, field in fields.items()
        if FORM_DATA == "none" or applies(field)
    }
