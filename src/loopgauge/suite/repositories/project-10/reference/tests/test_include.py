import io

import markdown


def build(folder, page, part):
    (folder / "parts").mkdir()
    (folder / "page.md").write_text(page)
    (folder / "parts/a.md").write_text(part)
    output = io.BytesIO()
    md = markdown.Markdown(extensions=["markdown.extensions.include"])
    md.convertFile(str(folder / "page.md"), output)
    return output.getvalue().decode()


def test_a_line_is_replaced_by_its_file(tmp_path):
    assert build(tmp_path, "One\n\n{! parts/a.md !}", "*Two*") == "<p>One</p>\n<p><em>Two</em></p>"
