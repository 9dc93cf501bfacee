// Rendered from the OpenAPI document on the server, so the page needs no script and keeps the strict CSP.
import type { FC } from "hono/jsx";
import { ApiWalkthrough } from "../parts/api-walkthrough.tsx";
import { Badge, PageHead, Prose, Section } from "../parts/basics.tsx";
import { type Page, page } from "../parts/layout.tsx";

/** The parts of OpenAPI 3.1 that our document uses. */
interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: string[];
  items?: Schema;
  description?: string;
  required?: string[];
  properties?: Record<string, Schema>;
}
type Content = Record<string, { schema: Schema }>;
interface Operation {
  operationId: string;
  summary: string;
  description?: string;
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content; headers?: Record<string, Described> }>;
  /** Any one of them will do. */
  security?: Record<string, unknown>[];
}
interface Described {
  description?: string;
  schema: Schema;
}
type Schemes = Record<string, { name?: string; description: string }>;
interface Document {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema>; securitySchemes?: Schemes };
}

const PLACES = { path: "In the path", query: "Query parameters", header: "Request headers" };

export function apiDocsPage(props: { document: object; origin: string }): Page {
  const { paths, components } = props.document as Document;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, operation })),
  );
  return page({ title: "API", section: "/docs/api" }, (visitor) => (
    <div class="narrow">
      <PageHead title="REST API">
        Generated from the <a href="/api/v1/openapi.json">OpenAPI document</a>. Errors are RFC 9457 problem documents. A
        name that ends in ? is optional.
      </PageHead>
      <ApiWalkthrough origin={props.origin} visitor={visitor} />
      <Section title="Routes">
        <ul class="card rows route-index">
          {routes.map(({ path, method, operation }) => (
            <li>
              <Method method={method} />
              <a class="row-link" href={`#${operation.operationId}`}>
                <samp>{path}</samp>
              </a>
              <span class="muted">{operation.summary}</span>
            </li>
          ))}
        </ul>
      </Section>
      {routes.map((route) => (
        <Route {...route} schemes={components.securitySchemes ?? {}} />
      ))}
      {Object.entries(components.schemas).map(([name, schema]) => (
        <section class="section" id={name}>
          <h2>{name}</h2>
          <div class="card route">
            <Fields schema={schema} />
          </div>
        </section>
      ))}
    </div>
  ));
}

const Method: FC<{ method: string }> = ({ method }) => (
  <Badge tone={method === "get" ? "info" : method === "delete" ? "bad" : "good"}>{method.toUpperCase()}</Badge>
);

const Route: FC<{ path: string; method: string; operation: Operation; schemes: Schemes }> = ({
  path,
  method,
  operation,
  schemes,
}) => (
  <Section title={operation.summary} id={operation.operationId}>
    <div class="card route">
      <p class="route-head">
        <Method method={method} />
        <samp>{path}</samp>
      </p>
      {operation.description && (
        <p>
          <Prose text={operation.description} />
        </p>
      )}
      <Credentials {...operation} schemes={schemes} />
      <Parameters {...operation} />
      {operation.requestBody && (
        <h3>{Object.keys(operation.requestBody.content).length > 1 ? "Body, one of" : "Body"}</h3>
      )}
      {Object.entries(operation.requestBody?.content ?? {}).map(([type, { schema }]) => (
        <Field name={type} schema={schema} open />
      ))}
      <h3>Responses</h3>
      {Object.entries(operation.responses).map(([status, { description, content = {}, headers = {} }]) => (
        <>
          <Field name={status} schema={{ ...Object.values(content)[0]?.schema, description }} />
          {Object.entries(headers).map(([name, header]) => (
            <Field name="" schema={{ description: `Header \`${name}\`: ${header.description}` }} />
          ))}
        </>
      ))}
    </div>
  </Section>
);

const Credentials: FC<Operation & { schemes: Schemes }> = ({ security = [], schemes }) => {
  const ways = security.flatMap((way) => Object.keys(way)).flatMap((name) => schemes[name] ?? []);
  if (ways.length === 0) return null;
  const title = ways.length < security.length ? "Optional access header" : "Access header";
  return (
    <>
      <h3>{ways.length > 1 ? `${title}, one of` : title}</h3>
      {ways.map(({ name = "Authorization", description }) => (
        <Field name={name} schema={{ type: "string", description }} />
      ))}
    </>
  );
};

const Parameters: FC<Operation> = ({ parameters = [] }) => (
  <>
    {Object.entries(PLACES).map(([place, title]) => {
      const fields = parameters.filter((parameter) => parameter.in === place);
      return (
        <>
          {fields.length > 0 && <h3>{title}</h3>}
          {fields.map(({ name, required, schema, description }) => (
            <Field
              name={(place === "header" ? capitalized(name) : name) + (required ? "" : "?")}
              schema={{ description, ...schema }}
            />
          ))}
        </>
      );
    })}
  </>
);

const capitalized = (header: string): string => header.replace(/\b\w/g, (letter) => letter.toUpperCase());

const Fields: FC<{ schema: Schema }> = ({ schema: { properties = {}, required = [] } }) => (
  <>
    {Object.entries(properties).map(([name, schema]) => (
      <Field name={required.includes(name) ? name : `${name}?`} schema={schema} />
    ))}
  </>
);

const Field: FC<{ name: string; schema: Schema; open?: boolean }> = ({ name, schema, open }) => {
  const inner = schema.items ?? schema;
  return (
    <div class="field">
      <samp>{name}</samp>
      <span class="muted">
        <TypeName schema={schema} />
      </span>
      <span>
        <Prose text={schema.description ?? ""} />
      </span>
      {inner.properties && (
        <details class="more" open={open}>
          <summary>Fields</summary>
          <Fields schema={inner} />
        </details>
      )}
    </div>
  );
};

const TypeName: FC<{ schema: Schema }> = ({ schema }) => {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return <a href={`#${name}`}>{name}</a>;
  if (schema.items)
    return (
      <>
        <TypeName schema={schema.items} />
        []
      </>
    );
  return <>{(schema.enum ?? [schema.type ?? []].flat()).join(" | ")}</>;
};
