// People paste the catalog's commands, so a command may do no more than the text beside it says.
import type { ChainFile, PatternFile } from "./schema.ts";

interface Step {
  text: string;
  command?: string;
  destructive?: boolean;
}

interface Hazard {
  /** Tried on each simple command of a line. */
  command: RegExp;
  does: string;
}

/** These are refused whatever the text says, because each has a narrower form. */
const TOO_BROAD: (Hazard & { instead: string })[] = [
  { command: /helm upgrade(?!.* --version\b)/, does: "moves to the newest chart", instead: "give --version" },
  { command: /helm dep(endency)? up/, does: "upgrades the chart's dependencies", instead: "use dependency build" },
  { command: /istioctl install(?!.* -f )/, does: "resets the mesh's other settings", instead: "give -f" },
  {
    command: /kubectl.* set (env|resources)(?!.* (-c|--list)\b)/,
    does: "changes every container of the pod",
    instead: "give -c",
  },
  {
    command: /kubectl(?!.* -n ).* delete pods? \{pod/,
    does: "deletes a pod of that name in whichever namespace is current",
    instead: "give -n",
  },
  {
    command: /kubectl(?!.* --field-selector)(?=.* (-A|--all-namespaces)\b).* delete /,
    does: "deletes in every namespace",
    instead: "give -n",
  },
  {
    command: /kubectl create secret generic.*--dry-run/,
    does: "drops the Secret's other keys when it is applied",
    instead: "patch the one key",
  },
  {
    command: /iptables\S* (.* )?(-F|--flush)\b|nft flush ruleset|ipvsadm (-C|--clear)|ufw (--force )?reset/,
    does: "flushes rules that belong to others",
    instead: "remove the one rule",
  },
  {
    command: /firewall-cmd --(complete-)?reload/,
    does: "drops the firewall's runtime rules",
    instead: "make the change with and without --permanent",
  },
  { command: /ufw allow from(?!.* port )/, does: "opens every port", instead: "name the ports" },
  {
    command: /sysctl --system|restart systemd-sysctl/,
    does: "applies every sysctl file again, which can switch forwarding off",
    instead: "use sysctl -p FILE",
  },
  { command: /systemctl reset-failed\s*$/, does: "forgets every unit's failure", instead: "name the unit" },
  { command: /export .*NO_PROXY=(?!"\$NO_PROXY)/, does: "drops the present exemptions", instead: "add to $NO_PROXY" },
  { command: /tee (-a )?\/etc\/sudoers/, does: "can lock sudo with a typing error", instead: "use visudo -f" },
  { command: /talosctl gen config.* --force/, does: "overwrites edited files", instead: "give --output" },
];

const DELETES_DATA = [
  /minikube delete|kind delete cluster|k3d cluster delete|colima delete|crc (delete|cleanup)|multipass delete/,
  /kubeadm reset|talosctl.* reset|(k3s|rke2)(-agent)?-uninstall|--cluster-reset|wsl --unregister/,
  /talosctl apply-config(?!.* --dry-run).* --insecure/,
  /(system|image|volume|builder|container) prune|rmi --prune|crio wipe|volume rm/,
  /kubectl.* delete (pvc?|persistentvolume\w*|namespace|ns|node|crd)\b|helm (uninstall|delete)|--delete-emptydir-data/,
  /"finalizers":|\b(wipefs|mkfs|pg_resetwal)\b|\b(fsck|xfs_repair) (?!-n)|lvm zap|\bdd .*of=|redis-check-aof --fix/,
];

/** These are fine once the text tells the reader. */
const NEEDS_SAYING: (Hazard & { words: RegExp })[] = [
  { command: /\breboot\b/, does: "reboots the machine", words: /boot/i },
  { command: /systemctl restart|lxc restart/, does: "restarts a service", words: /start/i },
  { command: /wsl(\.exe)? --shutdown|podman system migrate/, does: "stops all that runs there", words: /\bstops\b/i },
  { command: /kubectl.* drain /, does: "drains the node", words: /drain/i },
  { command: /kubectl.* cordon /, does: "cordons the node", words: /cordon/i },
  {
    command: /kubectl.* (taint|label|annotate|delete) .*--all\b/,
    does: "acts on all of them",
    words: /every|\ball\b/i,
  },
  {
    command: /(?<![\w-])(rmi?|rmdir|delete|prune)\s(?!.*(probe|check))|\s-delete\b/,
    does: "removes something",
    words: /remov|delet|recreate|restart|replace|clear|empty/i,
  },
  {
    // The default kind of patch merges a pod's containers, volumes and mounts.
    command:
      /kubectl.* patch (?!.*--type[= ]json)(?:(?=.*--type).*|.*(?<!"containers|"volumes|"volumeMounts))":\[[^\]]/,
    does: "replaces a whole list",
    words: /replac/i,
  },
  { command: /--node-locations|create-policy-version/, does: "replaces a whole list", words: /replac/i },
  {
    command: /set env.* (JAVA_TOOL_OPTIONS|NODE_OPTIONS|GODEBUG)=/,
    does: "replaces the variable's other options",
    words: /replac/i,
  },
  { command: /kubectl create secret.*--dry-run/, does: "replaces the Secret's content", words: /replac/i },
  {
    command:
      /--kubernetes-version=(stable|latest)|kubeadm upgrade apply|linkerd upgrade|helm init.*--upgrade|upgrade-cluster/,
    does: "upgrades what is installed",
    words: /upgrad/i,
  },
  { command: /get\.k3s\.io/, does: "rewrites the service with only the options given", words: /options/i },
  { command: /--push\b|push=true/, does: "publishes the image", words: /push|publish/i },
  { command: /etcdctl.* member add/, does: "changes etcd's quorum", words: /quorum/i },
];

export function lintPatternCommands({ fixes, nextSteps, verify }: PatternFile): string[] {
  // A `verify` step may start the service that was down without saying so.
  const check = verify && { ...verify, text: `Start it. ${verify.text}` };
  return [...fixes, ...nextSteps, ...(check ? [check] : [])].flatMap(lintStep);
}

export function lintChainCommands({ targets, errors }: ChainFile): string[] {
  return [...targets.map(({ check }) => check), ...errors.flatMap(({ fixes }) => fixes)].flatMap(lintStep);
}

function lintStep({ text, command = "", destructive }: Step): string[] {
  const parts = command.split(/ && | \|\|? |; |\n/);
  const runs = (hazard: RegExp): boolean => parts.some((part) => hazard.test(part));
  const faults = TOO_BROAD.filter((each) => runs(each.command)).map(({ does, instead }) => `${does}: ${instead}`);
  if (!destructive && DELETES_DATA.some(runs)) faults.push("deletes data: it must be a fix with `destructive: true`");
  const shown = destructive ? `This deletes data. ${text}` : text;
  for (const { command: hazard, does, words } of NEEDS_SAYING) {
    if (runs(hazard) && !words.test(shown)) faults.push(`${does}: say so in its text`);
  }
  return faults.map((fault) => `\`${command}\` ${fault}`);
}
