import bottle

from .tools import ServerTestBase

SHOP = "https://shop.example"


class TestCORS(ServerTestBase):
    def allowed(self, origin):
        headers = self.urlopen("/", env={"HTTP_ORIGIN": origin})["header"]
        return headers.get("Access-Control-Allow-Origin")

    def test_only_a_listed_origin_is_allowed(self):
        self.app.install(bottle.CORSPlugin(origins=[SHOP]))
        self.app.get("/", callback=lambda: "ok")
        self.assertEqual(self.allowed(SHOP), SHOP)
        self.assertIsNone(self.allowed("https://other.example"))
