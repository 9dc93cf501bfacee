import { join } from "node:path";
import { expect, test } from "vitest";
import { clientOf } from "../support/client.ts";
import { runRootline } from "../support/command.ts";
import { useFolders } from "../support/folders.ts";
import { ID, json, leaseLog, yamlOf } from "../support/inbox.ts";
import { useServers } from "../support/server.ts";

const newFolder = useFolders();
const start = useServers();

test("a backup carries patterns, feedback and dismissals", { timeout: 300_000 }, async () => {
  const [from, to] = [{ ROOTLINE_DATA_DIR: newFolder() }, { ROOTLINE_DATA_DIR: newFolder() }];
  const first = await start(from);
  const old = clientOf(first);
  await old.call(`team-patterns/${ID}`, json("PUT", { yaml: yamlOf() }));
  const { id } = await old.submit(leaseLog("eu"));
  await old.call(`diagnoses/${id}/feedback`, json("POST", { outcome: "wrong", note: "kept" }));
  await old.call(`inbox/${(await old.get("inbox")).items[0].id}`, { method: "DELETE" });
  await first.stop();
  const backup = join(newFolder(), "backup.tar.gz");
  await runRootline(["export", backup], from);
  await runRootline(["import", backup], to);

  const restored = clientOf(await start(to));
  expect((await restored.submit(leaseLog("us"))).causes[0].id).toBe(ID);
  expect((await restored.get("feedback")).items).toMatchObject([{ diagnosisId: id, note: "kept" }]);
  expect((await restored.get("inbox")).items).toEqual([]);
});
