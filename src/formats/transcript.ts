// A terminal transcript: each prompt starts the output of another command.
import { atStart } from "../intake/lines/cues.ts";
import { parseCommand, purposeOf } from "./command.ts";
import type { LogRecord, ReaderFactory } from "./record.ts";
import { emptySnapshot } from "./snapshot.ts";
import type { Command } from "./subject.ts";

const PROMPTS = [
  // `$ ls`, `user@host:~/x$ ls`, `14:31 $ ls`, `me@mac Downloads % ls`, `~ ❯ ls`
  /^\s{0,8}(?:[^\s"'=,]{1,120} ){0,3}?(?:[^\s"'=,]{0,160}[$❯›»λ]|%) {1,8}(?=\S)/,
  // With no command after it, only what is plainly a prompt: `cat -A` ends every line with `$` too.
  /^\s{0,8}(?:\S{1,64}@\S{1,160} ?)?[$%❯]\s*$/,
  // `[root@host dir]# ls`, `root@host:/tmp# ls`, `/app # ls`
  /^\s{0,8}(?:\[[^\]]{1,160}\] ?[#$]|\S{1,64}@\S{1,160} ?#|[/~]\S{0,160} #)(?: {0,8}(?=\S)|\s*$)/,
  /^\s{0,8}(?:PS )?[A-Z]:\\[^>:]{0,200}> ?/,
  /^\s{0,8}[➜→] {1,4}\S{1,120} (?:git:\(\S{1,80}\) (?:✗ )?)?/,
];
/** A bare `#` is as often a comment or a heading, so a command's first word must follow. */
const ROOT_PROMPT = /^# (?=[a-z./~][\w./~-]{0,80}(?: |$))(?!.{0,200}: )/;
const PROGRAMS = "kubectl|k|oc|minikube|kubeadm|docker|podman|helm|kind|k3s|k3d|k0s|microk8s|colima|crictl|systemctl";
const VERBS =
  "start|stop|logs?|get|describe|apply|create|delete|run|pull|build|init|join|reset|install|upgrade|status|version";
const BARE_COMMAND = new RegExp(
  String.raw`^\s{0,4}(?:sudo (?:-E )?)?(?:journalctl(?: |$)|(?:${PROGRAMS}) (?:(?:${VERBS})(?: (?!failed|is )|$)|--?[a-z]))(?!.{0,400}: )`,
);
const KNOWN_PROGRAM = new RegExp(
  String.raw`^(?:sudo (?:-E )?)?(?:\S{0,80}/)?(?:${PROGRAMS}|journalctl|dmesg|cat|file|uname)(?:\.exe)?(?: |$)`,
);
export const PROMPT_CUES = [
  ...["$", "% ", "%\n", "#", ":\\"],
  ...atStart("sudo ", "journalctl", ...PROGRAMS.split("|").map((program) => `${program} `)),
];
/** Output that was pasted on the same line as its command. */
const PASTED_OUTPUT = /\b(?:error|failed|fatal|cannot|unable)\b/i;

const MAX_REMEMBERED = 1024;

/** The command on a prompt line. */
export function commandIn(text: string): string | undefined {
  if (ROOT_PROMPT.test(text)) return afterPrompt(text) ?? text.slice(2);
  return afterPrompt(text) ?? (BARE_COMMAND.test(text) ? text.trim() : undefined);
}

function afterPrompt(text: string): string | undefined {
  for (const prompt of PROMPTS) {
    const match = prompt.exec(text);
    if (match) return text.slice(match[0].length);
  }
  return undefined;
}

/** A report quotes scripts, and advice to run commands. A dump also marks where a pod's log ends. */
function commandOf({ message, part }: LogRecord): string | undefined {
  if (!part.snapshot.isCollected && !(part.id === 0 && part.source?.kind === "pod")) return commandIn(message);
  const command = part.source?.kind === "pod" ? undefined : afterPrompt(message);
  return command && KNOWN_PROGRAM.test(command) ? command : undefined;
}

export const transcript: ReaderFactory = (reading) => {
  const tried = new Map<string, Command>();
  return {
    take(record) {
      const command = commandOf(record);
      if (command === undefined) return false;
      reading.note("transcript");
      const typed = parseCommand(command);
      const earlier = tried.get(purposeOf(command));
      if (earlier) earlier.retry = typed;
      if (typed && (earlier || tried.size < MAX_REMEMBERED)) tried.set(purposeOf(command), typed);
      const source = typed?.logOf;
      const unit = source?.kind === "unit" ? undefined : source?.name;
      const part = reading.enter({ snapshot: { ...emptySnapshot(), command: typed }, source, unit });
      const hasOutput = command.includes(": ") && PASTED_OUTPUT.test(command) && !/\b(?:grep|echo)\b/.test(command);
      reading.emit({ ...record, part, kind: hasOutput ? "plain" : "command", message: command, level: undefined });
      return true;
    },
  };
};
