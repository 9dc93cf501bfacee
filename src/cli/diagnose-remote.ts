import { RefusedInput, UsageError } from "../core/errors.ts";
import { useProxy } from "../integrations/proxy.ts";
import { ApiError, createClient } from "../library/client.ts";
import { printable } from "../report/text.ts";
import type { Input, Result } from "./incident.ts";

/** `rootline diagnose --server`. The key comes from the environment, where the process list does not show it. */
export async function createUploader(url: string): Promise<(incident: Input[]) => Promise<Result>> {
  const client = createClient({ url, key: process.env.ROOTLINE_KEY });
  await useProxy(process.env);
  return async (incident) => {
    const unsent: string[] = [];
    function onSkip(name: string): void {
      unsent.push(name);
      console.error(`rootline: ${printable(name)} cannot be read, and was not sent.`);
    }
    const inputs = incident.map((given) => ("path" in given ? given : { name: given.name, content: given.chunks }));
    const diagnosis = await client.submit(inputs, { onSkip }).catch((error) => {
      throw error instanceof ApiError ? explained(error) : error;
    });
    const { url, deleteToken } = diagnosis;
    // With a key, this is often a CI job whose output many can read, so the token is then only in the JSON.
    if (deleteToken && !process.env.ROOTLINE_KEY?.trim()) console.error(`Delete token: ${printable(deleteToken)}`);
    return { diagnosis, unsent, link: { url, text: `Link: ${printable(url)}` } };
  };
}

/** A refused input lets `--each` go on to the next. Any other failure would only repeat. */
function explained({ status, message }: ApiError): Error {
  const reason = printable(message);
  if (status === 413 || status === 422) return new RefusedInput(status === 413 ? "too-large" : "unreadable", reason);
  const lacksKey = status === 401 && !process.env.ROOTLINE_KEY?.trim();
  return new UsageError(lacksKey ? "This server needs a key with the submit scope. Put it in ROOTLINE_KEY." : reason);
}
