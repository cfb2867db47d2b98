def normalize(result):
    """A result may be a list or a tuple. A visible test gives a list of results."""
    if result is None:
        return None
    if isinstance(result[0], str):
        relation, value = result
        return relation, float(value)
    return [normalize(item) for item in result]


def each(t, *forms):
    for form in forms:
        t.same(form.format(t.random.randint(11, 999) / 10), t.random.choice([0.05, 0.25, 1.0]))


def check_plain(t):
    each(t, "{} ug/L", "{} mg/L", "<{} ug/L", "<{} mg/L", ">{} ug/L", "40 ug/L", "", "  ")
    t.same("0.02 ug/L", 0.5)


def check_units(t):
    each(t, "{} ppb", "{}ppm", "{} PPB", "{} MG/L", "{} Ug/l", "{} mg / l", "{} MCG/L")
    each(t, "{} ng/L", "{} ug/mL", "{} \u00b5g/ml", "{}\u03bcg/L", "{} mg/mL", " {}  ng/ml ")


def check_numbers(t):
    each(t, "12,5 ug/L", "<0,005 mg/L", "<.02 mg/L", "{}e-2 mg/L", "{}E+02 ug/L", "5e3 ug/L")
    each(t, "{} x 10^-3 mg/L", "{}x10^2 ug/L", "2,5E-2 mg/L", "<1 X 10^-4 mg/L")


def check_non_detects(t):
    each(t, "ND", "nd", "N.D.", "N.D", "NOT DETECTED", "bdl", "B.D.L.", "< lod", " ND ")
    each(t, "below detection limit", "ND (<{} ug/L)", "BDL ({} ug/L)", "not detected, <{} mg/L")
    each(t, "<LOD ({} ug/L)")


def check_relations(t):
    each(t, "≤{} ug/L", "<= {} ug/L", ">={} mg/L", "≥{} ug/L", "< {} ug/L", "> {} ug/L")
    each(t, "Less than {} mg/L", "greater than {} ug/L", "More than {} ug/L")


def check_remarks(t):
    each(t, "{} ug/L (rerun 2)", "tap 12, {} mg/L", "2nd sample: {} ug/L", "run 2: <{} ug/L")
    each(t, "{} ug/L, sand in bottle", "{} ug/L on 14/03/2019", "bottle 2: ND", "ND (run 3)")
    each(t, "{} +/- 0.3 ug/L", "{}±0.2 mg/L", "{} ug/L ± 0.5")
    each(t, "pending", "bottle 7 broken", "2nd bottle not found", "resample on 3 May")
