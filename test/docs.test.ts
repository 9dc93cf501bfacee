import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { packagePath } from "../src/core/paths.ts";

const PAGES = [
  ...readdirSync(packagePath()),
  ...readdirSync(packagePath("docs"), { recursive: true }).map((name) => join("docs", String(name))),
].filter((name) => name.endsWith(".md"));

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(packagePath(page), "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  tokensOf(page, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  tokensOf(page, "link", "image")
    .filter(({ href }) => !/^[a-z]+:/.test(href))
    .map(({ href }) => {
      const [path, anchor] = href.split("#");
      return { href, anchor, target: path ? join(dirname(page), path) : page };
    });

test.each(PAGES)("each relative link in %s leads to a file, and to a heading in it", (page) => {
  const broken = linksOf(page).filter(
    ({ target, anchor }) => !existsSync(packagePath(target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ href }) => href)).toEqual([]);
});

test.each(PAGES)("each path of the repository that %s names exists", (page) => {
  const paths = tokensOf(page, "codespan")
    .map(({ text }) => text)
    .filter((text) => /^(?:src|test|scripts|bench|lab|web|docs|patterns)\/[a-z\d_./-]+$/.test(text));
  // The files that CONTRIBUTING.md has its reader write.
  const isExample = (path) => /\/(?:ledger|supervisor|desk|desk-stand-in)\./.test(path);
  expect(paths.filter((path) => !isExample(path) && !existsSync(packagePath(path)))).toEqual([]);
});

test("every page can be reached from the README", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached) for (const { target } of linksOf(page)) if (PAGES.includes(target)) reached.add(target);
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});
