// The HTTP API, from its OpenAPI description.

screens.push([
  "api",
  async (view) => {
    const { paths, components } = await (await fetch("/openapi.json")).json();
    const resolved = (schema) => (schema.$ref ? components.schemas[schema.$ref.split("/").at(-1)] : schema);
    const typeOf = (schema) =>
      schema.$ref?.split("/").at(-1) ??
      schema.anyOf?.map(typeOf).join(t(" or ")) ??
      (schema.const ? JSON.stringify(schema.const) : schema.items ? t("list of {type}", { type: typeOf(schema.items) }) : schema.type);

    function shape(title, schema) {
      const { properties, required = [], oneOf, description } = resolved(schema);
      if (oneOf) return oneOf.map((each) => shape(`${title}: ${each.title}`, each));
      const rows = Object.entries(properties ?? {}).map(([name, field]) =>
        h("tr", h("td.mono", name), h("td", typeOf(field), required.includes(name) && t(", required")), h("td.wraps", t(field.description))),
      );
      return h("details", h("summary", title), description && prose(t(description)), rows.length ? table([t("Field"), t("Type"), ""], rows) : typeOf(schema));
    }

    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { description, requestBody, responses }]) => {
        const [status, reply] = Object.entries(responses)[0];
        const [sent, got] = [requestBody, reply].map((part) => part?.content?.["application/json"].schema);
        return card(h("span.mono", `${method.toUpperCase()} ${path}`), h(".stack", prose(t(description)), sent && shape(t("Body"), sent), got && shape(t("Reply, {status}", { status }), got)));
      }),
    );
    const about = h("p.facts", prose(t("For agents that play over HTTP. Send `Authorization: Bearer TOKEN`.")), h("a", { href: "/openapi.json" }, "openapi.json"));
    view.show(["API"], h(".page", h(".heading", h("", h("h1", "HTTP API"), about)), routes));
  },
]);
