import mistune


def test_a_reference_may_point_forwards():
    html = mistune.markdown("See [@pump].\n\n# One\n\n## Pump {#pump}\n", plugins=["xref"])
    assert '<a href="#pump">Section 1.1</a>' in html
    assert '<h2 id="pump">1.1 Pump</h2>' in html
