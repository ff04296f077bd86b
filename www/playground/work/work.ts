// A piece of work: a scene, with all that it takes to carry on with it. This is what is stored, so
// a change of its shape needs a new version in database.ts.

import type { SavedHistory, Subject } from "../../core/types.ts";

/** What the Recent list shows, and what tells two tabs' changes apart. */
export interface Summary {
  id: string;
  title: string;
  /** The game's label. */
  game: string;
  /** A data URL. */
  picture: string;
  /** What was only watched or played with is kept for a while, for a reload and for Back. */
  isListed: boolean;
  /** In milliseconds. It grows with each change. */
  changedAt: number;
  /** Stands for the tab that changed it last. */
  writer: string;
  /** The `stampOf` the work as that tab found it. */
  basis: string;
}

export interface Contents {
  text: string;
  tick: number;
  history?: SavedHistory;
  /** By the name of the field that they were typed in. */
  drafts: Record<string, Draft>;
  selection?: Subject;
  /** The id of the work that was open before. Undo goes on into it. */
  previous?: string;
  trial?: Trial;
}

export type Work = Summary & { contents: Contents };

/** Typed text that the scene has not taken. */
export interface Draft {
  text: string;
  /** The text that it is a change of. */
  base: string;
}

/** What Reset goes back to on the first page. */
export interface Trial {
  authorsText: string;
  /** The reader's switches. */
  choices: Record<string, string>;
}

export function newWork(contents: Contents, isListed: boolean): Work {
  const summary = { title: "", game: "", picture: "", changedAt: 0, writer: "", basis: "" };
  return { id: newId(), ...summary, isListed, contents };
}

/** It shares the texts, which may be megabytes, and what is replaced rather than changed. */
export function copyOf(work: Work): Work {
  const { drafts, trial } = work.contents;
  const own = {
    drafts: { ...drafts },
    trial: trial && { ...trial, choices: { ...trial.choices } },
  };
  return { ...work, contents: { ...work.contents, ...own } };
}

/** Notes that `writer` has changed it. */
export function sign(work: Summary, writer: string) {
  if (work.writer !== writer) Object.assign(work, { basis: stampOf(work), writer });
  work.changedAt = Math.max(Date.now(), work.changedAt + 1);
}

/** Whether `work` holds every change that `stored` does. */
export function follows(work: Summary, stored: Summary) {
  if (work.writer === stored.writer) return work.changedAt >= stored.changedAt;
  return work.basis === stampOf(stored);
}

function stampOf({ writer, changedAt }: Summary) {
  return `${writer} ${changedAt}`;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
