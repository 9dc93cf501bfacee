// `--host`: this machine's units, journals, containers and resources, as the user and never through sudo.
import { existsSync } from "node:fs";
import { parseJson } from "../core/json.ts";
import { type Bundle, LOG_LINES } from "./bundle.ts";
import type { Output, Run } from "./programs.ts";

const UNITS = [
  "kubelet containerd crio docker cri-docker k3s k3s-agent rke2-server rke2-agent",
  // Some installers run the control plane as units.
  "etcd kube-apiserver kube-controller-manager kube-scheduler",
].flatMap((names) => names.split(" "));
const JOURNAL_LINES = 5000;
const DATA_FOLDERS = [
  "/",
  "/var/lib/kubelet",
  "/var/lib/containerd",
  "/var/lib/docker",
  "/var/lib/etcd",
  "/var/lib/rancher",
];
const CONTROL_PLANE =
  /^([\da-f]{13}) .* (Running|Exited) +(etcd|kube-apiserver|kube-controller-manager|kube-scheduler) +\d/gm;
const MAX_PROFILES = 3;
/** journalctl says the last two and exits with 0. */
const DENIED = /permission denied|access denied|not permitted|insufficient permissions|not seeing messages from/i;
const NO_SYSTEMD = /not been booted with systemd/;

export async function collectHost(run: Run, bundle: Bundle, context?: string): Promise<void> {
  /** Notes a failure in the bundle, unless this machine simply lacks the program. */
  function succeeded(what: string, { failure, stderr }: Output): boolean {
    if (failure === "not installed" || NO_SYSTEMD.test(stderr)) return false;
    const why = DENIED.test(stderr) ? "refused" : failure;
    if (why) bundle.noteUnread({ what, why, detail: stderr });
    return !why;
  }
  const pathOf = (name: string): string => `host-collectors/run-host/${name}.txt`;

  /** Adds the output under a `$ command` line, from which the diagnosis learns what it is. */
  async function record(name: string, [program = "", ...args]: string[]): Promise<string> {
    const command = [program, ...args].join(" ");
    const output = await run(program, args);
    if (!succeeded(command, output)) return "";
    bundle.add(pathOf(name), `$ ${command}\n${output.stdout}`);
    return output.stdout;
  }

  async function unit(name: string): Promise<void> {
    const [status, journal] = await Promise.all([
      run("systemctl", ["status", name, "--no-pager", "--full", "--lines=0"]),
      run("journalctl", ["-u", name, "-b", "-n", String(JOURNAL_LINES), "-o", "short-iso", "--no-pager"]),
    ]);
    // It exits with 3 for a unit that is not running.
    if (status.stdout || succeeded(`the status of ${name}`, status))
      bundle.add(pathOf(`${name}-status`), status.stdout);
    if (succeeded(`the journal of ${name}`, journal))
      bundle.addLog(`host-collectors/journald/${name}.log`, journal.stdout, JOURNAL_LINES);
  }

  async function units(): Promise<void> {
    const output = await run("systemctl", ["show", "--property=Id,LoadState", ...UNITS]);
    if (!succeeded("this machine's units", output)) return;
    const loaded = output.stdout.split("\n\n").filter((block) => !block.includes("LoadState=not-found"));
    await Promise.all(UNITS.filter((name) => loaded.some((block) => block.includes(`Id=${name}.service`))).map(unit));
  }

  /** With the API server down, only the runtime can give the control plane's logs. It lists the newest run first. */
  async function containers(): Promise<void> {
    const rows = [...(await record("crictl-ps", ["crictl", "ps", "-a"])).matchAll(CONTROL_PLANE)];
    const newest = new Map(rows.toReversed().map(([, id = "", state, name]) => [name, { id, state }]));
    const stopped = [...newest].filter(([, { state }]) => state === "Exited");
    await Promise.all(
      stopped.map(async ([name, { id }]) => {
        const output = await run("crictl", ["logs", `--tail=${LOG_LINES}`, id]);
        // Its standard error is the container's, which may itself speak of permissions.
        if (!output.failure)
          bundle.addLog(pathOf(`${name}-log`), `$ crictl logs ${id}\n${output.stdout}${output.stderr}`);
        else succeeded(`the log of container ${name}`, output);
      }),
    );
  }

  async function minikube(): Promise<void> {
    const output = await run("minikube", ["profile", "list", "--light", "--output=json"]);
    const valid = parseJson<{ valid?: { Name: string; Config?: { Driver?: string } }[] }>(output.stdout)?.valid;
    if (!valid && !output.stdout) succeeded("minikube's profiles", output);
    // With no driver the node is this machine, where minikube would run sudo.
    const names = (valid ?? []).filter(({ Config }) => Config?.Driver !== "none").map(({ Name }) => Name);
    const wanted = context && names.includes(context) ? [context] : names;
    for (const name of wanted.slice(MAX_PROFILES))
      bundle.noteUnread({ what: `minikube logs of ${name}`, why: "over the limit" });
    await Promise.all(
      wanted.slice(0, MAX_PROFILES).map(async (name) => {
        const logs = await run("minikube", ["logs", `--profile=${name}`]);
        // For a stopped profile it prints the last start, and then fails.
        if (logs.stdout) bundle.add(pathOf(`minikube-logs-${name}`), logs.stdout);
        succeeded(`${logs.stdout ? "the rest of " : ""}minikube logs of ${name}`, logs);
      }),
    );
  }

  const folders = DATA_FOLDERS.filter((folder) => existsSync(folder));
  await Promise.all([
    units(),
    containers(),
    minikube(),
    record("uname", ["uname", "-a"]),
    record("df", ["df", "-hP", ...folders]),
    record("df-inodes", ["df", "-iP", ...folders]),
    record("free", ["free", "-m"]),
  ]);
}
