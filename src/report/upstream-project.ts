// The project whose program failed. Being in use, or being named in another program's error, is not enough.
import type { Cause, Diagnosis, ObjectName } from "../core/diagnosis.ts";

/**
 * By the `distribution` fact, with the names of its own commands and units. A tool that wraps another comes before it,
 * because its logs show both. Those that take reports only through paid support are left out.
 */
const DISTRIBUTIONS: [name: string, project: string, programs: RegExp][] = [
  ["minikube", "kubernetes/minikube", /^(?:minikube|kubeadm)$/],
  ["kind", "kubernetes-sigs/kind", /^(?:kind|kubeadm)$/],
  ["k3d", "k3d-io/k3d", /^k3d$/],
  ["kubespray", "kubernetes-sigs/kubespray", /^(?:ansible(?:-playbook)?|kubeadm)$/],
  ["rke2", "rancher/rke2", /^rke2\b/],
  ["k3s", "k3s-io/k3s", /^k3s\b/],
  ["k0s", "k0sproject/k0s", /^k0s/],
  ["microk8s", "canonical/microk8s", /^(?:snap\.)?microk8s\b/],
  ["talos", "siderolabs/talos", /^talosctl$/],
  ["kubeadm", "kubernetes/kubeadm", /^kubeadm$/],
];
/** The parts of Kubernetes that a distribution ships and sets up. */
const SHIPPED = /^(?:kubelet|containerd|etcd|kube-(?:apiserver|controller-manager|scheduler|proxy))(?:-|$)/;
/** Distributions have these built in, so a mention says nothing about whose fault it is. */
const EVERYWHERE = new Set(["kubernetes", "containerd", "etcd", "runc", "moby", "cri-o", "docker", "linux", "flannel"]);

/** `owner/repository` on GitHub. `layer` is that of the first cause's pattern. */
export function projectOf(diagnosis: Diagnosis, layer: string | undefined): string | undefined {
  const { verdict, facts } = diagnosis;
  const [cause] = diagnosis.causes;
  if (verdict !== "diagnosed" && verdict !== "unexplained") return undefined;
  if (cause?.knownIssues.some(({ relation, state }) => relation === "same" && state === "open")) return undefined;
  const failed = failedIn(diagnosis);
  const component = cause && componentOf(cause, failed);
  if (component) return component;

  const inUse = DISTRIBUTIONS.filter(([name]) =>
    facts.some((fact) => fact.name === "distribution" && fact.value === name),
  );
  const own = inUse.find(([name, , programs]) =>
    failed.some((object) => {
      if (object.kind === "command" || object.kind === "unit") return programs.test(object.name);
      // An excerpt does not say who wrote it, but a cause that is named after a program is that program's message.
      if (object.kind === "output") return cause?.id.startsWith(`${name}-`);
      // A failed play is shown as its hosts.
      return object.kind === "host" && name === "kubespray";
    }),
  );
  const isShipped = failed.some(
    ({ kind, name, namespace }) => SHIPPED.test(name) && (kind === "unit" || namespace === "kube-system"),
  );
  // A distribution does not take reports about what people deploy on it.
  return layer === "workload" ? undefined : (own ?? (isShipped ? inUse[0] : undefined))?.[1];
}

/** The objects of the first cause's problem. A result that version 1 stored has only the cause's subjects. */
function failedIn({ problems, causes: [cause] }: Diagnosis): ObjectName[] {
  if (problems) return problems.find(({ causes }) => !cause || causes.includes(0))?.objects ?? [];
  return (cause?.subjects ?? []).map((subject) => {
    const [kind = "", fullName = ""] = subject.split(" ");
    if (kind === "profile") return { kind: "command", name: "minikube" };
    const [name = "", namespace] = fullName.split("/").reverse();
    return { kind, name, namespace };
  });
}

/** A project with a known issue for this cause, if the failing object is named after it. The issue alone proves nothing. */
function componentOf({ knownIssues }: Cause, failed: ObjectName[]): string | undefined {
  const programs = failed.filter(({ kind }) =>
    /^(?:pod|deployment|statefulset|daemonset|job|unit|command|container)$/.test(kind),
  );
  return knownIssues
    .flatMap(({ url }) => /^https:\/\/github\.com\/([\w-]+\/[\w.-]+)\/(?:issues|pull)\/\d/.exec(url)?.[1] ?? [])
    .find((project) => {
      const [owner = "", name = ""] = project.toLowerCase().split("/");
      if (DISTRIBUTIONS.some(([, known]) => known === project) || EVERYWHERE.has(name)) return false;
      // A plain word such as "charts" counts as the project's name only when the owner's name starts with it.
      const isName = owner.startsWith(name) || name.includes("-");
      return isName && programs.some((program) => `-${program.name}-`.includes(`-${name}-`));
    });
}
