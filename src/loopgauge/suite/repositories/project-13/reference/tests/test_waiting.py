def test_a_returned_tool_is_put_aside_for_whoever_waits(shed):
    shed("lend A D1")
    shed("lend A D2")
    shed("reserve S drill")
    assert shed("renew D1") is None
    shed("return D1", "2025-07-09")
    assert shed("aside", "2025-07-09") == ["D1 S 2025-07-16"]
    assert shed("lend A D1", "2025-07-09") is None
    assert shed("lend S D1", "2025-07-09")
