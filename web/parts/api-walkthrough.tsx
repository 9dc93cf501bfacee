import type { FC } from "hono/jsx";
import { keyFlag, type Visitor } from "./account.tsx";
import { Steps } from "./advice.tsx";
import { Section } from "./basics.tsx";

/** The calls that a bot needs, as commands that can be pasted into a shell for this server. */
export const ApiWalkthrough: FC<{ origin: string; visitor: Visitor }> = ({ origin, visitor }) => {
  const [endpoint, key] = [`${origin}/api/v1/diagnoses`, keyFlag(visitor)];
  const isOpen = visitor.caller?.via === "open";
  const token = isOpen ? "" : '-H "Rootline-Delete-Token: $TOKEN" ';
  const access = isOpen
    ? "This server is open, and asks for no key. A closed one takes `Authorization: Bearer KEY` for an upload, and the upload's `deleteToken` in the header `Rootline-Delete-Token` to read or delete it."
    : `${key ? "It takes a key with the `submit` scope, from `rootline keys create`. " : ""}Keep the answer's \`deleteToken\` as \`$TOKEN\`: it opens and deletes this one diagnosis. An admin's key gets none, and is sent in its place.`;
  const steps = [
    {
      text: `Upload a log or an archive. The answer is 201 with the diagnosis. ${access}`,
      command: `curl ${key}--data-binary @kubelet.log ${endpoint}`,
    },
    {
      text: "Or send several files, and do not wait. The answer is then 202. Either way, keep its `id` as `$ID`.",
      command: `curl ${key}-H "Prefer: respond-async" -F files=@describe.txt -F files=@kubelet.log ${endpoint}`,
    },
    {
      text: "Poll while the answer is 202, waiting the seconds in `Retry-After`. A 200 has the `verdict` and the `causes`, and `url` is the page for people.",
      command: `curl ${token}${endpoint}/$ID`,
    },
    { text: "Delete it with its logs. The answer is 204.", command: `curl -X DELETE ${token}${endpoint}/$ID` },
  ];
  return (
    <Section title="Upload, poll and delete" id="walkthrough">
      <Steps steps={steps} />
    </Section>
  );
};
