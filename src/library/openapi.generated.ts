// Generated from the OpenAPI document by `npm run client-types`. Do not edit it.

export interface Api {
  Queries: Queries;
  Bodies: Bodies;
  Results: Results;
}
export interface Queries {
  createDiagnosis: {
    /** The file name to show for a raw or JSON body */
    name?: string;
    /** List it only to admins */
    adminOnly?: "true" | "false";
  };
  listDiagnoses: {
    /** Items on a page, up to 200 */
    limit?: number;
    /** Only diagnoses with this verdict */
    verdict?: "diagnosed" | "unexplained" | "no-failure" | "no-log";
    /** Only those whose first cause has this id */
    cause?: string;
    /** Only those that arrived this way */
    source?: string;
    /** The first day, in UTC, as YYYY-MM-DD */
    since?: string;
    /** The last day */
    until?: string;
    /** The `nextCursor` of the page before */
    cursor?: string;
  };
  getDiagnosis: {
    /** An earlier result, instead of the newest */
    revision?: number;
  };
  getDiagnosisLines: {
    /** The line to start at; 1 by default */
    from?: number;
    /** Read backwards instead: the rows that end just before this line */
    before?: number;
    /** Lines or runs of repeats, up to 1,000 */
    limit?: number;
    /** Only lines of this level or worse */
    level?: "info" | "warning" | "error" | "fatal";
    /** Only lines of this unit, as the outline names it */
    unit?: string;
    /** Only lines that hold this text, in any case */
    q?: string;
    /** Fold three or more lines in a row that differ only in times and ids; true by default */
    fold?: "true" | "false";
  };
  addEvidence: {
    /** The file name to show for a raw or JSON body */
    name?: string;
  };
  getTrends: {
    /** Only diagnoses with this verdict */
    verdict?: "diagnosed" | "unexplained" | "no-failure" | "no-log";
    /** Only those whose first cause has this id */
    cause?: string;
    /** Only those that arrived this way */
    source?: string;
    /** The first day, in UTC, as YYYY-MM-DD */
    since?: string;
    /** The last day */
    until?: string;
  };
  rediagnoseAll: {
    /** Only diagnoses with this verdict */
    verdict?: "diagnosed" | "unexplained" | "no-failure" | "no-log";
  };
  listJobs: {
    /** Items on a page, up to 200 */
    limit?: number;
  };
  listInbox: {
    /** Items on a page, up to 200 */
    limit?: number;
    /** The `nextOffset` of the page before */
    offset?: number | null;
  };
  listFeedback: {
    /** Items on a page, up to 200 */
    limit?: number;
    /** Only where this was the first cause */
    pattern?: string;
    /** Only on this diagnosis */
    diagnosis?: string;
  };
  listPatterns: {
    /** Words or an error line; gives the best 50 */
    q?: string;
  };
}
export interface Bodies {
  createDiagnosis: {
    /** The log */
    text: string;
  };
  addEvidence: {
    /** The log */
    text: string;
  };
  giveFeedback: {
    /** `fixed`: the advice worked. `wrong`: it goes to the inbox */
    outcome: "fixed" | "wrong";
    /** Up to 1,000 characters. Its secrets are masked */
    note?: string;
    /** The answer that is meant: its first cause's id, or else its verdict. By default, the newest */
    answer?: string;
  };
  checkPattern: {
    /** The text of a pattern file */
    yaml: string;
    /** The inbox group that it is written for */
    group?: string;
    /** Also diagnose stored logs with it */
    preview?: boolean;
  };
  saveTeamPattern: {
    /** The text of a pattern file */
    yaml: string;
    /** Save only on top of this version; 0 means that it must be new */
    version?: number;
  };
  switchTeamPattern: {
    enabled: boolean;
  };
  setPatternNote: {
    note?: string;
    runbookUrl?: string;
    owner?: string;
  };
}
export interface Results {
  listDiagnoses: DiagnosisList;
  getDiagnosis: Diagnosis;
  getDiagnosisLines: {
    rows: {
      number: number;
      text: string;
      /** The line goes on beyond `text` */
      cut: boolean;
      level?: "info" | "warning" | "error" | "fatal";
      unit?: string;
      /** The catalog knows it to be harmless */
      noise: boolean;
      /** What the diagnosis quotes it for */
      evidence?: "cause" | "symptom" | "recovered" | "advisory" | "suspect" | "problem";
      /** The lines folded into this one */
      repeats?: {
        count: number;
        lastLine: number;
      };
    }[];
    /** Pass it as `before`; null at the start of the file */
    earlier: number | null;
    /** Pass it as `from`; null at the end of the file */
    later: number | null;
    /** False: the rows have no level, unit or noise until the outline is asked for */
    indexed: boolean;
  };
  getDiagnosisOutline: {
    lines: number;
    /** Later lines have no level or unit */
    indexedLines: number;
    sections: {
      title: string;
      line: number;
    }[];
    units: {
      name: string;
      lines: number;
    }[];
  };
  getDiagnosisStory: {
    timeline: {
      /** Seconds since 1 January, since boot, or before the command */
      clock: "calendar" | "uptime" | "age";
      /** For `calendar`: times that state a zone are in UTC, and others as written */
      zone?: "utc" | "unstated" | "mixed";
      start: number;
      slotSeconds: number;
      slotCount: number;
      lanes: {
        /** The file's place in `inputs` */
        file: number;
        unit?: string;
        errors: number;
        slots: {
          slot: number;
          count: number;
          line: number;
        }[];
      }[];
      /** Components with fewer errors, which are left out */
      moreLanes: number;
      cause?: {
        lane: number;
        slot: number;
        line: number;
        time: number;
      };
    } | null;
    chain: {
      layer?: string;
      links: {
        id: string;
        title: string;
        file?: string;
        line?: number;
      }[];
    }[];
  };
  getTrends: {
    /** The start of the first slot */
    since: string;
    slotDays: number;
    causes: {
      id: string;
      title: string;
      total: number;
      counts: number[];
    }[];
  };
  listEarlierDiagnoses: {
    count: number;
    items: DiagnosisSummary[];
  };
  getIssue: {
    /** Null when no project stands out, or the fault is reported and still open */
    upstream: {
      project: string;
      /** A new-issue form on GitHub, filled in */
      url: string;
    } | null;
    /** Null with no tracker, no failure to file, or no `read` scope */
    tracker: {
      /** GitHub, GitLab or Jira */
      service: string;
      project: string;
      /** `added`: to an issue that was open for the same cause */
      state: "not-filed" | "pending" | "created" | "added" | "failed";
      issue?: {
        name: string;
        url: string;
      };
      /** Why the last attempt failed */
      failure?: string;
    } | null;
  };
  createIssue: {
    /** GitHub, GitLab or Jira */
    service: string;
    project: string;
    /** `added`: to an issue that was open for the same cause */
    state: "not-filed" | "pending" | "created" | "added" | "failed";
    issue?: {
      name: string;
      url: string;
    };
    /** Why the last attempt failed */
    failure?: string;
  };
  listRevisions: {
    items: Revision[];
  };
  rediagnose: Diagnosis;
  listJobs: Jobs;
  listInbox: {
    items: InboxGroup[];
    nextOffset: number | null;
    /** False while older uploads still wait for their group. Ask again */
    complete: boolean;
  };
  getInboxGroup: {
    id: string;
    /** The last words, or else how it fails, with `‹…›` for what varies. Empty when there is neither */
    template: string;
    count: number;
    /** How many of the uploads someone called wrong */
    wrong: number;
    firstSeen: string;
    lastSeen: string;
    /** The newest: 3 in the list, and 50 for one group */
    uploads: {
      id: string;
      groupId: string;
      createdAt: string;
      label: string;
      line: string;
      causeId: string | null;
      isWrong: boolean;
    }[];
    /** A pattern, as YAML */
    draft: string;
  };
  giveFeedback: Feedback;
  listFeedback: {
    fixed: number;
    wrong: number;
    items: Feedback[];
  };
  checkPattern: PatternCheck;
  listTeamPatterns: {
    items: TeamPattern[];
  };
  getTeamPattern: TeamPattern;
  saveTeamPattern: TeamPattern;
  switchTeamPattern: TeamPattern;
  listPatterns: Pattern[];
  getPattern: {
    id: string;
    /** The ids of patterns that were merged into it. Each still names it */
    formerIds?: string[];
    /** cause, symptom, noise or success */
    role: string;
    area: string;
    layer: string;
    title: string;
    explanation: string;
    /** The regular expressions that it looks for */
    signatures: string[];
    knownIssues: {
      url: string;
      summary: string;
      /** open, fixed, workaround, unsupported, stale, moved or documented */
      state: string;
      fixedIn?: string;
      /** The date on which the state was read */
      checked?: string;
    }[];
    fixes: {
      text: string;
      command?: string;
      /** The words in the command that stand for what the input does not show */
      fillIn?: string[];
      /** The fix deletes data */
      destructive?: boolean;
      /** The Kubernetes version on which this command mended a real cluster */
      passedOn?: string;
    }[];
    verify?: {
      text: string;
      command?: string;
      /** The words in the command that stand for what the input does not show */
      fillIn?: string[];
    };
    /** What to collect when a symptom shows without its cause */
    nextSteps: {
      text: string;
      command?: string;
      /** The words in the command that stand for what the input does not show */
      fillIn?: string[];
    }[];
    /** The team's own note, runbook link and owner. Needs `read` */
    team?: {
      note?: string;
      runbookUrl?: string;
      owner?: string;
    };
    /** Why a search found it */
    matchedBy?: "signature" | "words" | "similar";
    /** Stored diagnoses that have it as their first cause. Needs `read` */
    seen?: number;
  };
  getHealth: {
    status: "ok";
  };
}
export interface DiagnosisList {
  items: DiagnosisSummary[];
  /** Pass it as `cursor` for the next page; null on the last one */
  nextCursor: string | null;
}
export interface DiagnosisSummary {
  id: string;
  /** The result page */
  url: string;
  createdAt: string;
  /** How it arrived: `api`, `web`, `sample`, or the name of a bot, such as `slack` */
  source: string;
  /** It is listed only to admins */
  adminOnly: boolean;
  /** Which result of this upload it is, from 1 */
  revision: number;
  /** How many secrets were masked before the log was stored */
  secretsMasked: number;
  verdict: "diagnosed" | "unexplained" | "no-failure" | "no-log";
  /** The id of the first cause */
  causeId: string | null;
  /** The title of the first cause, or else what is failing and its last words */
  headline: string | null;
  /** Null for a result stored by release 0.1 */
  problemCount: number | null;
  /** The problems that have no cause and follow from no other */
  unexplainedCount: number | null;
  /** The name of the first file */
  label: string;
  fileCount: number;
}
export interface Diagnosis {
  id: string;
  /** The result page */
  url: string;
  createdAt: string;
  /** How it arrived: `api`, `web`, `sample`, or the name of a bot, such as `slack` */
  source: string;
  /** It is listed only to admins */
  adminOnly: boolean;
  /** Which result of this upload it is, from 1 */
  revision: number;
  /** How many secrets were masked before the log was stored */
  secretsMasked: number;
  /** Opens and deletes it, in the header `Rootline-Delete-Token`. Given only on upload, to those who are no admin */
  deleteToken?: string;
}
export interface Revision {
  /** Which result of this upload it is, from 1 */
  revision: number;
  createdAt: string;
  catalogVersion: string;
  verdict: "diagnosed" | "unexplained" | "no-failure" | "no-log";
  /** The id of the first cause */
  causeId: string | null;
  /** The title of the first cause, or else what is failing and its last words */
  headline: string | null;
  /** Null for a result stored by release 0.1 */
  problemCount: number | null;
  /** The problems that have no cause and follow from no other */
  unexplainedCount: number | null;
}
export interface Jobs {
  counts: {
    kind: string;
    state: string;
    count: number;
  }[];
  dead: {
    id: string;
    kind: string;
    attempts: number;
    /** Why the last attempt failed */
    error: string;
    createdAt: string;
    diedAt: string;
  }[];
}
export interface InboxGroup {
  id: string;
  /** The last words, or else how it fails, with `‹…›` for what varies. Empty when there is neither */
  template: string;
  count: number;
  /** How many of the uploads someone called wrong */
  wrong: number;
  firstSeen: string;
  lastSeen: string;
  /** The newest: 3 in the list, and 50 for one group */
  uploads: {
    id: string;
    groupId: string;
    createdAt: string;
    label: string;
    line: string;
    causeId: string | null;
    isWrong: boolean;
  }[];
}
export interface Feedback {
  diagnosisId: string;
  /** The first cause's id, or else the verdict */
  answer: string;
  /** `fixed`: the advice worked. `wrong`: it goes to the inbox */
  outcome: "fixed" | "wrong";
  note: string;
  /** `api`, `web` or `slack` */
  source: string;
  createdAt: string;
}
export interface PatternCheck {
  id?: string;
  /** It can be saved when there are none */
  problems: {
    message: string;
    line?: number;
  }[];
  /** The lines of `group`, and those of other inbox groups that it matches */
  lines: {
    groupId: string;
    inGroup: boolean;
    /** The line as a regex sees it */
    message: string;
    match?: {
      start: number;
      end: number;
      captures: {
        [k: string]: string;
      };
    };
  }[];
  /** When asked for, and the pattern can be run */
  preview?: {
    /** How many stored logs were diagnosed with it */
    examined: number;
    total: number;
    changes: {
      id: string;
      label: string;
      before: {
        verdict: "diagnosed" | "unexplained" | "no-failure" | "no-log";
        /** The id of the first cause */
        causeId: string | null;
        /** The title of the first cause, or else what is failing and its last words */
        headline: string | null;
        /** Null for a result stored by release 0.1 */
        problemCount: number | null;
        /** The problems that have no cause and follow from no other */
        unexplainedCount: number | null;
      };
      after: {
        verdict: "diagnosed" | "unexplained" | "no-failure" | "no-log";
        /** The id of the first cause */
        causeId: string | null;
        /** The title of the first cause, or else what is failing and its last words */
        headline: string | null;
        /** Null for a result stored by release 0.1 */
        problemCount: number | null;
        /** The problems that have no cause and follow from no other */
        unexplainedCount: number | null;
      };
    }[];
    /** It used up its time on one of them */
    isSlow: boolean;
  };
}
export interface TeamPattern {
  id: string;
  title: string;
  /** The text of a pattern file */
  yaml: string;
  enabled: boolean;
  /** Counts its changes, from 1 */
  version: number;
  updatedAt: string;
  /** Empty on a server that asks nobody who they are */
  updatedBy: string;
  /** When it last used up its time on an upload */
  slowAt: string | null;
  /** Why it is not in use, though switched on */
  problem: string | null;
}
export interface Pattern {
  id: string;
  /** The ids of patterns that were merged into it. Each still names it */
  formerIds?: string[];
  /** cause, symptom, noise or success */
  role: string;
  area: string;
  layer: string;
  title: string;
  explanation: string;
  /** The regular expressions that it looks for */
  signatures: string[];
  knownIssues: {
    url: string;
    summary: string;
    /** open, fixed, workaround, unsupported, stale, moved or documented */
    state: string;
    fixedIn?: string;
    /** The date on which the state was read */
    checked?: string;
  }[];
  fixes: {
    text: string;
    command?: string;
    /** The words in the command that stand for what the input does not show */
    fillIn?: string[];
    /** The fix deletes data */
    destructive?: boolean;
    /** The Kubernetes version on which this command mended a real cluster */
    passedOn?: string;
  }[];
  verify?: {
    text: string;
    command?: string;
    /** The words in the command that stand for what the input does not show */
    fillIn?: string[];
  };
  /** What to collect when a symptom shows without its cause */
  nextSteps: {
    text: string;
    command?: string;
    /** The words in the command that stand for what the input does not show */
    fillIn?: string[];
  }[];
  /** The team's own note, runbook link and owner. Needs `read` */
  team?: {
    note?: string;
    runbookUrl?: string;
    owner?: string;
  };
  /** Why a search found it */
  matchedBy?: "signature" | "words" | "similar";
}
