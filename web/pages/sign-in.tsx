import { withQuery } from "../../src/report/links.ts";
import { DeleteForm } from "../parts/delete-form.tsx";
import { type Page, page } from "../parts/layout.tsx";

interface SignInProps {
  /** Where to go afterwards. */
  next: string;
  hasOidc: boolean;
  error?: string;
  /** The provider's account was refused. It would be used again unless the provider is told to ask for another. */
  isRefused?: boolean;
}

export function signInPage({ next, hasOidc, error, isRefused }: SignInProps): Page {
  // An uploader who cannot open the result in this browser can still delete it with their token.
  const id = /^\/d\/(\w+)$/.exec(next)?.[1];
  return page({ title: "Sign in", section: "/sign-in" }, ({ caller }) => (
    <div class="card sign-in">
      <h1>Sign in to Rootline</h1>
      {caller?.hasSignInEnded && !error && (
        <p class="notice info" role="status">
          {`Your sign-in has ended.${next === "/" ? "" : " Sign in again to go back to where you were."}`}
        </p>
      )}
      {error && (
        <p class="notice bad" role="alert">
          {error}
        </p>
      )}
      {hasOidc && (
        <>
          <a
            class="button primary large"
            href={withQuery("/sign-in/oidc", { next, account: isRefused ? "other" : undefined })}
          >
            {isRefused ? "Choose an account at single sign-on" : "Continue with single sign-on"}
          </a>
          <p class="or muted small-text">or</p>
        </>
      )}
      <form method="post" action="/sign-in" data-plain>
        <input type="hidden" name="next" value={next} />
        <label for="key">API key</label>
        <input id="key" name="key" type="password" autocomplete="current-password" required autofocus={!hasOidc} />
        <button type="submit" class={hasOidc ? "button large" : "button primary large"}>
          Sign in with the key
        </button>
      </form>
      <p class="muted small-text">
        No key? Whoever runs this server can make one with <code>rootline keys create</code>.
      </p>
      {id && <DeleteForm id={id} deletion={{ isAllowed: false }} />}
    </div>
  ));
}
