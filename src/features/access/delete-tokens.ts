// A delete token is a signature of the diagnosis's id and its uploader's, so it needs no row in the database.
import { isSameSecret } from "../../core/hash.ts";
import { type Keys, keyIdOf } from "./keys.ts";
import type { Caller, Policy } from "./rules.ts";
import { signatureOf } from "./tokens.ts";

export interface OfferedToken {
  token: string;
  /** The browser sent it by itself, so it counts only while its uploader is signed in there. */
  isCookie: boolean;
}

export interface DeleteTokens {
  /** With no uploader, or an anonymous one, it never expires. */
  issue(diagnosisId: string, uploader?: Caller): string;
  accepts(diagnosisId: string, offered: OfferedToken, caller: Caller): Promise<boolean>;
}

const ANYONE = "anyone";

export function createDeleteTokens(secret: string, keys: Keys, policy: Policy): DeleteTokens {
  /** A key's token starts with the key's id, so that it can be checked without the key. */
  function tokenOf(diagnosisId: string, uploaderId?: string): string {
    const signed = uploaderId ? `${diagnosisId}\n${uploaderId}` : diagnosisId;
    return `rld_${keyIdOf(uploaderId ?? "") ?? ""}${signatureOf(secret, "delete", signed).slice(0, 32)}`;
  }

  /**
   * Release 0.1 signed no uploader into its tokens. So that signing out still ends such a cookie, it counts only while
   * someone is signed in, or if it can have come from an anonymous upload in a browser that nobody has signed out of.
   */
  const mayUseOldCookie = ({ via, hasSignInEnded }: Caller) =>
    via !== "anonymous" || (policy.anonymousUploads && !hasSignInEnded);

  return {
    issue: (id, uploader) => tokenOf(id, uploader && uploader.via !== "anonymous" ? uploader.id : ANYONE),
    async accepts(id, { token, isCookie }, caller) {
      const isFor = (uploaderId?: string) => isSameSecret(token, tokenOf(id, uploaderId));
      if (isFor(ANYONE) || isFor(caller.id)) return true;
      if (isFor(undefined)) return !isCookie || mayUseOldCookie(caller);
      const keyId = /^rld_([0-9a-f]{12})/.exec(token)?.[1];
      return !isCookie && keyId !== undefined && isFor(`key:${keyId}`) && keys.isLive(keyId);
    },
  };
}
