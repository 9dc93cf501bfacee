import { join } from "node:path";
import { expect, test } from "vitest";
import { clientOf } from "../support/client.ts";
import { runRootline } from "../support/command.ts";
import { useFolders } from "../support/folders.ts";
import { json } from "../support/inbox.ts";
import { useServers } from "../support/server.ts";

const newFolder = useFolders();
const start = useServers();

test("a backup carries added evidence, earlier answers and team notes", { timeout: 300_000 }, async () => {
  const [from, to] = [{ ROOTLINE_DATA_DIR: newFolder() }, { ROOTLINE_DATA_DIR: newFolder() }];
  const first = await start(from);
  const old = clientOf(first);
  const add = (client, id, body) => client.call(`diagnoses/${id}/evidence`, { method: "POST", body });
  const { id } = await old.submit("it keeps failing\n");
  await add(old, id, "exec /usr/bin/app: exec format error\n");
  const [cause] = (await old.get(`diagnoses/${id}`)).causes;
  await old.call(`patterns/${cause.id}/note`, json("PUT", { owner: "Platform" }));
  await first.stop();
  const backup = join(newFolder(), "backup.tar.gz");
  await runRootline(["export", backup], from);
  await runRootline(["import", backup], to);

  const restored = clientOf(await start(to));
  // This reads both of the restored packs.
  await add(restored, id, "and again\n");
  expect(await restored.get(`diagnoses/${id}`)).toMatchObject({
    revision: 3,
    causes: [{ id: cause.id, team: { owner: "Platform" } }],
  });
  expect((await restored.get(`diagnoses/${id}?revision=1`)).causes).toEqual([]);
});
