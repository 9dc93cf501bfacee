// The rate of 200 KB uploads on PostgreSQL, against a bare route that only compresses and stores the same bytes.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { journal, median, shipped, twoPlaces } from "./support.mjs";

// V8 goes on optimising the server for some thousands of uploads, on the same cores.
const [CLIENTS, UPLOADS, ROUNDS, WARM_UP_ROUNDS] = [16, 1000, 5, 5];

/** Not `fetch`, which costs enough to hide the difference when it shares the servers' cores. */
async function upload(api, body, agent) {
  const [response] = await once(request(api, { method: "POST", agent }).end(body), "response");
  await once(response.resume(), "end");
  if (response.statusCode !== 201) throw new Error(`The upload got ${response.statusCode}`);
}

async function rateOf({ api }, logs) {
  let left = UPLOADS;
  // Connections from an earlier round may have timed out unnoticed.
  const agent = new Agent({ keepAlive: true });
  const began = performance.now();
  async function client() {
    while (left-- > 0) await upload(api, logs[left], agent);
  }
  await Promise.all(Array.from({ length: CLIENTS }, client));
  agent.destroy();
  return UPLOADS / ((performance.now() - began) / 1000);
}

export async function smallUploads(start) {
  const servers = {
    Rootline: await start(),
    "bare, gzip in a row": await start({ args: [shipped("bench/load/bare-server.mjs"), "row"] }),
    "bare, gzip in a file and a row": await start({ args: [shipped("bench/load/bare-server.mjs"), "file"] }),
  };
  // In turns, so that other work on the machine falls on all alike.
  const rounds = [];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    // No server gets the same log twice.
    const logs = Array.from({ length: UPLOADS }, (_, at) => journal((round + WARM_UP_ROUNDS) * UPLOADS + at));
    const rates = {};
    for (const [name, server] of Object.entries(servers)) rates[name] = await rateOf(server, logs);
    if (round >= 0) rounds.push(rates);
  }
  const row = (name) => ({
    "uploads/s": Math.round(median(rounds.map((rates) => rates[name]))),
    "Rootline's share": twoPlaces(median(rounds.map((rates) => rates.Rootline / rates[name]))),
  });
  console.table(Object.fromEntries(Object.keys(servers).map((name) => [name, row(name)])));
}
