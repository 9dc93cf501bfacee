// Uploads, their results and their revisions.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Verdict } from "../../core/diagnosis.ts";
import type { Receipt, Revision, StoredDiagnosis } from "../api-types.ts";
import { type Input, nameInputs } from "../input.ts";
import type { CallOptions, DiagnosisOptions, GetOptions, SubmitOptions, UploadOptions } from "../options.ts";
import { type Call, diagnosisPath, jsonOf, retryAfterOf, type Transport } from "../transport.ts";
import { multipartBody } from "../upload-body.ts";

export function diagnosisCalls({ send, read, perform }: Transport) {
  function upload(path: string, input: Input | Input[], options: UploadOptions, { query, headers }: Call = {}) {
    const boundary = randomUUID();
    return send(path, options, {
      method: "POST",
      query,
      headers: { "content-type": `multipart/form-data; boundary=${boundary}`, ...headers },
      body: multipartBody(nameInputs(input), boundary, options.onSkip ?? (() => {})),
    });
  }

  function create(input: Input | Input[], options: SubmitOptions, prefer?: string): Promise<Response> {
    const { idempotencyKey, adminOnly } = options;
    const headers = { "idempotency-key": idempotencyKey, prefer };
    return upload("diagnoses", input, options, { query: { adminOnly }, headers });
  }

  async function waitForResult(response: Response, options: DiagnosisOptions): Promise<StoredDiagnosis> {
    let deleteToken: string | undefined;
    for (let answer = response; ; ) {
      const body = await jsonOf<StoredDiagnosis>(answer, "url");
      deleteToken ??= body.deleteToken;
      if (answer.status !== 202) return deleteToken ? { ...body, deleteToken } : body;
      await sleep((retryAfterOf(answer) ?? 1) * 1000, undefined, { signal: options.signal });
      answer = await send(diagnosisPath(body.id), { deleteToken, ...options });
    }
  }

  return {
    submit: async (input: Input | Input[], options: SubmitOptions = {}) =>
      waitForResult(await create(input, options), options),

    /** Resolves once the upload is stored, and leaves the diagnosis to a job. */
    submitLater: async (input: Input | Input[], options: SubmitOptions = {}) =>
      jsonOf<Receipt>(await create(input, options, "respond-async"), "id"),

    /** Waits for the diagnosis, if a job has yet to make it. */
    get: async (id: string, options: GetOptions = {}) =>
      waitForResult(await send(diagnosisPath(id), options, { query: { revision: options.revision } }), options),

    delete: async (id: string, options?: DiagnosisOptions) => perform("DELETE", diagnosisPath(id), options),

    /** Diagnoses the stored files and these together, as a new revision. */
    addEvidence: async (id: string, input: Input | Input[], options: UploadOptions & DiagnosisOptions = {}) =>
      jsonOf<StoredDiagnosis>(await upload(`${diagnosisPath(id)}/evidence`, input, options), "url"),

    /** Newest first. */
    revisions: async (id: string, options?: DiagnosisOptions) =>
      (await read<{ items: Revision[] }>(`${diagnosisPath(id)}/revisions`, "items", options)).items,

    /** Adds a revision, unless the newest is from the present catalog. */
    rediagnose: async (id: string, options?: CallOptions) =>
      read<StoredDiagnosis>(`${diagnosisPath(id)}/revisions`, "url", options, { method: "POST" }),

    /** The same for every stored log, or those with the verdict. It resolves once the jobs are stored. */
    rediagnoseAll: (query: { verdict?: Verdict } = {}, options?: CallOptions) =>
      perform("POST", "revisions", options, { query }),
  };
}
