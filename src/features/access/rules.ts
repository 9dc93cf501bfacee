// Who may do what. Routes and pages ask `isAllowed`, so that the rules stand in one place.
import type { Scope } from "../../core/scopes.ts";

export interface Caller {
  /** Stable and free of secrets, so it can be logged, or key a rate limit. */
  id: string;
  name: string;
  scopes: readonly Scope[];
  /** `open`: the server asks nobody who they are. */
  via: "open" | "key" | "session" | "anonymous";
  /** This browser was signed in, and no longer is. */
  hasSignInEnded?: boolean;
}

export type Identity = Pick<Caller, "id" | "name" | "scopes">;

/** What the operator has opened to people who are not signed in. */
export interface Policy {
  anonymousUploads: boolean;
  publicLinks: boolean;
}

/** All that the rules need to know of a request. */
export interface AccessRequest {
  caller: Caller;
  policy: Policy;
  /** The caller has the delete token of the diagnosis in question. */
  holdsToken?: boolean;
}

export const hasScope = ({ scopes }: Pick<Caller, "scopes">, scope: Scope): boolean =>
  scopes.includes(scope) || scopes.includes("admin");

const RULES = {
  /** Probes, assets, and webhooks that check a signature of their own. Credentials are not read, and no rate applies. */
  exempt: () => true,
  anyone: () => true,
  /** The catalog, for whoever could see a result that links to it. */
  browse: ({ caller, policy }) => caller.via !== "anonymous" || policy.anonymousUploads || policy.publicLinks,
  submit: ({ caller, policy }) => hasScope(caller, "submit") || policy.anonymousUploads,
  /** One diagnosis, by its id. */
  view: ({ caller, policy, holdsToken = false }) => hasScope(caller, "read") || policy.publicLinks || holdsToken,
  /** Lists, counts, and whatever else reveals more than one upload. */
  read: ({ caller }) => hasScope(caller, "read"),
  /** Filing an issue, which reads a diagnosis and writes to the team's tracker. */
  file: ({ caller }) => hasScope(caller, "read") && hasScope(caller, "submit"),
  /** Adding evidence changes what a shared link shows, so the link alone is not enough. */
  amend: ({ caller, holdsToken = false }) => (hasScope(caller, "submit") && hasScope(caller, "read")) || holdsToken,
  delete: ({ caller, holdsToken = false }) => hasScope(caller, "admin") || holdsToken,
  admin: ({ caller }) => hasScope(caller, "admin"),
} satisfies Record<string, (request: AccessRequest) => boolean>;

export type Rule = keyof typeof RULES;

export function isAllowed(rule: Rule, request: AccessRequest): boolean {
  return RULES[rule](request);
}
