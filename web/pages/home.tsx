import type { FC } from "hono/jsx";
import { formatSize } from "../../src/intake/limits.ts";
import { signInPath } from "../../src/report/links.ts";
import { counted } from "../../src/report/wording.ts";
import { keyFlag, type Visitor } from "../parts/account.tsx";
import { CollectCommands } from "../parts/advice.tsx";
import { Command, Empty, Section } from "../parts/basics.tsx";
import { type Page, page } from "../parts/layout.tsx";
import { SAMPLES } from "../samples.ts";

interface HomeProps {
  uploadBytes: number;
  causes: number;
  origin: string;
  deleted: boolean;
}

export function homePage({ uploadBytes, causes, origin, deleted }: HomeProps): Page {
  return page({ title: "Diagnose a Kubernetes failure", section: "/" }, (visitor) => (
    <div class="home">
      {deleted && (
        <p class="notice good" role="status">
          The diagnosis and its logs were deleted.
        </p>
      )}
      <header class="hero">
        <h1>Find out why your cluster broke</h1>
        <p class="lede">
          Get the root cause, the lines that show it, the known issue and the fix. Rootline checks your logs against{" "}
          <a href="/patterns">{counted(causes, "known cause")}</a>.
        </p>
      </header>

      {visitor.may("submit") ? (
        <Upload uploadBytes={uploadBytes} origin={origin} visitor={visitor} />
      ) : (
        <NoUpload visitor={visitor} />
      )}
    </div>
  ));
}

const NoUpload: FC<{ visitor: Visitor }> = ({ visitor }) =>
  visitor.caller?.via === "anonymous" ? (
    <Empty title="Uploading needs a sign-in">
      <a href={signInPath("/")}>Sign in</a> to diagnose a log. Links that were shared with you open without it.
    </Empty>
  ) : (
    <Empty title="Your key can read, but not upload">
      Browse the <a href="/history">history</a>, or ask for a key with the <code>submit</code> scope.
    </Empty>
  );

const Upload: FC<{ uploadBytes: number; origin: string; visitor: Visitor }> = ({ uploadBytes, origin, visitor }) => {
  const limit = formatSize(uploadBytes);
  return (
    <>
      <form
        id="upload"
        class="card upload"
        method="post"
        action="/d"
        enctype="multipart/form-data"
        data-limit={uploadBytes}
        data-limit-text={limit}
      >
        <label for="text">Paste a log, a command's output or a whole issue thread</label>
        <textarea
          id="text"
          name="text"
          rows={10}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={
            "$ kubectl describe pod web-0\n…\nWarning  BackOff  kubelet  Back-off restarting failed container"
          }
        />
        <div class="picker">
          <input id="files" name="files" type="file" multiple aria-describedby="files-hint" />
          <label for="files">
            <strong>Choose files</strong>
            <span class="drop-hint"> or drop them here</span>
          </label>
          <span
            id="files-hint"
            class="muted small-text"
          >{`Text, zip, tar, gzip, xz, zstd or bzip2, up to ${limit} in all`}</span>
        </div>
        <ul id="chosen" class="picked" aria-label="Chosen files" />
        <p id="upload-error" class="notice bad" role="alert" hidden />
        <div id="upload-progress" class="progress" hidden>
          <progress aria-labelledby="upload-status" />
          <span id="upload-status" role="status" />
        </div>
        <div class="submit-row">
          <span class="muted small-text">Tokens, keys and passwords are masked before the log is stored.</span>
          <button type="submit" class="button primary large">
            Diagnose
          </button>
        </div>
      </form>

      <Section title="Or try a sample">
        <form class="samples" method="post">
          {SAMPLES.map(({ file, title, shows }) => (
            <button type="submit" class="card sample" formaction={`/samples/${file}`}>
              <strong>{title}</strong>
              <code>{shows}</code>
            </button>
          ))}
        </form>
      </Section>
      <Section title="Commands that collect the logs">
        <p class="muted">Send everything that you have in one go: a fact in one file can settle a fault in another.</p>
        <CollectCommands />
      </Section>
      <Section title="From a terminal">
        <Command text={`minikube logs | curl ${keyFlag(visitor)}--data-binary @- ${origin}/api/v1/diagnoses`} />
      </Section>
      <script type="module" src="/static/upload.js" />
    </>
  );
};
