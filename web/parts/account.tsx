import type { FC } from "hono/jsx";
import type { Caller, Rule } from "../../src/features/access/rules.ts";
import { signInPath } from "../../src/report/links.ts";

/** Who is looking at a page. */
export interface Visitor {
  caller?: Caller;
  may(rule: Rule): boolean;
  /** The page's own address, to come back to after signing in. */
  path: string;
}

/** For the curl commands that the pages show. */
export function keyFlag({ caller, may }: Visitor): string {
  const needsNone = caller?.via === "open" || (caller?.via === "anonymous" && may("submit"));
  return needsNone ? "" : '-H "Authorization: Bearer $ROOTLINE_KEY" ';
}

export const Account: FC<{ visitor: Visitor; isSigningIn: boolean }> = ({ visitor: { caller, path }, isSigningIn }) => {
  if (caller?.via === "session") {
    return (
      <form class="account" method="post" action="/sign-out">
        <span class="muted small-text" title={`${caller.name} (${caller.scopes.join(", ")})`}>
          {caller.name}
        </span>
        <button type="submit" class="button small">
          Sign out
        </button>
      </form>
    );
  }
  if (caller?.via !== "anonymous" || isSigningIn) return null;
  return (
    <div class="account">
      {caller.hasSignInEnded && <small class="muted">Your sign-in has ended</small>}
      <a class="button small" href={signInPath(path)}>
        Sign in
      </a>
    </div>
  );
};
