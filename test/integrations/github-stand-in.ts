// As much of GitHub's REST API as the bot uses, laid out as on Enterprise Server, with a second host for storage.
import { createHmac, generateKeyPairSync, randomUUID, verify } from "node:crypto";
import { marked } from "marked";
import { startStandIn } from "./stand-in.ts";

const TOKEN = "not-a-real-github-token";
const SECRET = "not-a-real-webhook-secret";
export const PEOPLE = {
  reporter: { login: "reporter", type: "User" },
  helper: { login: "helper", type: "User" },
  bot: { login: "renovate[bot]", type: "Bot" },
  us: { login: "rootline-user", type: "User" },
};
export const INSTALLATION = 7;
const APP = { id: 42 };
const NOT_FOUND = { status: 404, body: { message: "Not Found" } };

export async function startGitHub() {
  const [issues, files, gists] = [[], new Map(), new Map()];
  /** Who each token acts as. */
  const tokens = new Map([[TOKEN, { user: PEOPLE.us }]]);
  let lastId = 1000;
  let appKeys: ReturnType<typeof generateKeyPairSync>;
  const comments = () => issues.flatMap((issue) => issue.thread);
  const shown = ({ thread, repository, ...issue }) => ({ ...issue, comments: thread.length });

  function page({ query, path }, items) {
    const [size, number] = [Number(query.get("per_page") ?? 30), Number(query.get("page") ?? 1)];
    const next = new URLSearchParams({ ...Object.fromEntries(query), page: number + 1 });
    const headers = items.length > size * number ? { link: `<${standIn.url}${path}?${next}>; rel="next"` } : {};
    return { headers, body: items.slice(size * (number - 1), size * number) };
  }

  function addComment(issue, fields) {
    const issue_url = `${standIn.url}/api/v3/repos/${issue.repository.full_name}/issues/${issue.number}`;
    issue.thread.push({ id: ++lastId, issue_url, reactions: new Set(), ...fields });
    return issue.thread.at(-1);
  }

  function onIssue(issue, route, request, actor) {
    const given = request.text && JSON.parse(request.text);
    if (route === "GET ") return { body: shown(issue) };
    if (route === "GET /comments") return page(request, issue.thread);
    if (route === "POST /comments") return { status: 201, body: addComment(issue, { body: given.body, ...actor }) };
    if (route === "POST /labels") issue.labels.push(...given.labels.map((name) => ({ name })));
    else if (!route.startsWith("DELETE /labels/")) return undefined;
    issue.labels = issue.labels.filter(({ name }) => route !== `DELETE /labels/${encodeURIComponent(name)}`);
    return { body: issue.labels };
  }

  function onComment(comment, route, { text }, actor) {
    if (route === "POST /reactions") comment.reactions.add(JSON.parse(text).content);
    else if (route !== "PATCH ") return undefined;
    else if (comment.user.login !== actor.user.login) throw new Error("it edits someone else's comment");
    else comment.body = JSON.parse(text).body;
    return { body: comment };
  }

  /** Gives the settings of an App that is installed with the id `INSTALLATION`. */
  function installApp() {
    appKeys = generateKeyPairSync("rsa", { modulusLength: 2048 });
    const pem = appKeys.privateKey.export({ type: "pkcs1", format: "pem" }).replaceAll("\n", "\\n");
    return { ROOTLINE_GITHUB_TOKEN: "", ROOTLINE_GITHUB_APP_ID: String(APP.id), ROOTLINE_GITHUB_PRIVATE_KEY: pem };
  }

  function exchange({ path, headers }) {
    const [head, claims, signature] = headers.authorization.split(" ")[1].split(".");
    const isSigned = verify("sha256", `${head}.${claims}`, appKeys.publicKey, Buffer.from(signature, "base64url"));
    if (!isSigned || JSON.parse(Buffer.from(claims, "base64url")).iss !== APP.id) throw new Error("it is not the App");
    if (path.endsWith("/installation")) return { body: { id: INSTALLATION } };
    if (!path.includes(`/installations/${INSTALLATION}/`)) return NOT_FOUND;
    const token = `not-a-real-installation-token-${++lastId}`;
    tokens.set(token, { user: { login: "rootline[bot]", type: "Bot" }, performed_via_github_app: APP });
    return { status: 201, body: { token, expires_at: new Date(Date.now() + 3_600_000), permissions: {} } };
  }

  function answer(request) {
    const { method, path, headers } = request;
    const file = files.get(path);
    const actor = tokens.get(headers.authorization?.split(" ")[1]);
    if (file) return file.isPrivate && !actor ? NOT_FOUND : { status: 302, headers: { location: storage.url + path } };
    if (/\/(access_tokens|installation)$/.test(path)) return exchange(request);
    if (path.startsWith("/api/v3/gists/")) {
      return actor?.user.type === "Bot" ? { status: 403, body: {} } : (gists.get(path.split("/").at(-1)) ?? NOT_FOUND);
    }
    if (!actor) throw new Error("it sends no valid token");
    if (path === "/api/v3/user") return actor.user.type === "Bot" ? { status: 403, body: {} } : { body: actor.user };
    const [, about] = /^\/api\/v3\/repos\/(acme\/(?:survey|shop|private))$/.exec(path) ?? [];
    if (about) return { body: { private: service.privateRepositories.has(about) } };

    if (!path.includes("/issues")) return NOT_FOUND;
    const [, place, isComment, number, rest] = /^\/api\/v3\/repos\/(.+?)\/issues(\/comments)?(?:\/(\d+))?(.*)$/.exec(
      path,
    );
    const here = issues.filter(({ repository }) => repository.full_name === place);
    if (!number && method === "POST") {
      const { body: text, labels, title } = JSON.parse(request.text);
      const { issue } = open({ text, title, repository: place, labels: labels.map((name) => ({ name })), ...actor });
      Object.assign(issue, { id: issue.number, html_url: `${standIn.url}/${place}/issues/${issue.number}` });
      return { status: 201, body: shown(issue) };
    }
    if (!number && isComment) return page(request, here.flatMap(({ thread }) => thread).reverse());
    if (!number) return page(request, here.filter(({ state }) => state === request.query.get("state")).map(shown));
    const target = isComment ? comments().find(({ id }) => id === +number) : here.find((one) => one.number === +number);
    return target ? (isComment ? onComment : onIssue)(target, `${method} ${rest}`, request, actor) : NOT_FOUND;
  }

  const standIn = await startStandIn(answer);
  const storage = await startStandIn((request) => {
    if (request.headers.authorization) standIn.problems.push("the token went to the storage host");
    return { body: files.get(request.path).content };
  });

  function upload({ name, content }, isPrivate = false) {
    const path = `/user-attachments/files/${++lastId}/${encodeURIComponent(name)}`;
    files.set(path, { content, isPrivate });
    return standIn.url + path;
  }

  function open({ text, user = PEOPLE.reporter, repository: name = "acme/shop", isPrivate = false, ...fields }) {
    const repository = { full_name: name, private: isPrivate };
    const number = ++lastId;
    const issue = {
      number,
      title: "Broken",
      body: text,
      state: "open",
      user,
      labels: [],
      thread: [],
      repository,
      ...fields,
    };
    issues.push(issue);
    const eventOf = (kind, action, more = {}) => ({
      kind,
      id: randomUUID(),
      payload: structuredClone({
        action,
        issue: shown(issue),
        repository,
        sender: more.comment?.user ?? user,
        ...more,
      }),
    });
    return {
      issue,
      eventOf,
      event: eventOf("issues", "opened"),
      edit(body) {
        issue.body = body;
        return eventOf("issues", "edited");
      },
      comment: (body, author = PEOPLE.helper) =>
        eventOf("issue_comment", "created", { comment: addComment(issue, { body, user: author }) }),
      replies: () =>
        issue.thread
          .filter(({ user }) => [...tokens.values()].some((actor) => actor.user.login === user.login))
          .map(({ body }) => ({ text: body, size: body.length, active: activeText(body) })),
    };
  }

  const service = {
    ...{ standIn, storage, issues, gists, tokens, upload, open, installApp },
    privateRepositories: new Set(["acme/private"]),
    close: () => Promise.all([standIn.close(), storage.close()]),
    env: {
      ROOTLINE_GITHUB_WEBHOOK_SECRET: SECRET,
      ROOTLINE_GITHUB_TOKEN: TOKEN,
      ROOTLINE_GITHUB_API_URL: `${standIn.url}/api/v3`,
      ROOTLINE_GITHUB_DOWNLOAD_ORIGINS: storage.url,
    },
    allowList: { ROOTLINE_GITHUB_REPOSITORIES: "Acme/*" },
    isPost: ({ method, path }) => method === "POST" && path.endsWith("/comments"),
    isDownload: ({ path }) => files.has(path),

    sign({ kind, id, payload }, { secret = SECRET } = {}) {
      const body = typeof payload === "string" ? payload : JSON.stringify(payload);
      const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
      return { body, headers: { "x-github-event": kind, "x-github-delivery": id, "x-hub-signature-256": signature } };
    },

    report({ text, file, asked, byBot, confidential, elsewhere }) {
      const user = byBot ? PEOPLE.bot : PEOPLE.reporter;
      const link = file ? `\n\n[${file.name}](${upload(file, confidential)})` : "";
      const repository = elsewhere ? "other/shop" : confidential ? "acme/private" : undefined;
      const item = open({ text: text + link, user, isPrivate: confidential, repository });
      return asked ? { ...item, event: item.comment("/rootline", user) } : item;
    },
  };
  return service;
}

/** What is left of Markdown once a parser has taken out the code. */
export const activeText = (markdown) => marked.parse(markdown).replace(/<code[^>]*>.*?<\/code>/gs, "");

export const GITHUB = { name: "github", signsTimestamp: false, longestReply: 65_536, start: startGitHub };
