// In a worker: runs what is too heavy for a page's thread, and answers the page's `Line`.

import { transfer } from "comlink";
import { messageOf, onRestart, Trap } from "../core/instances.ts";
import { type EditOptions, Playback } from "../player/playback.ts";
import { type Answer, type Call, type Handle, invoke, keyOf, type Mistake } from "./calls.ts";
import { pack } from "./packing.ts";
import { type Report, Reporter, type View } from "./reporter.ts";

const FRAME_MS = 16;

export interface Customs {
  /** Prepares each playback that opens. */
  adopt?(playback: Playback): void;
  /** The session's methods whose results go with this report, unasked. */
  volunteer(report: Report): string[];
}

export type Host = ReturnType<typeof host>;

export function host({ adopt, volunteer }: Customs) {
  const reporters = new Map<number, Reporter>();
  const tasks = new Map<number, { owner: number; task: object }>();
  /** The page asks these again and again, so each report answers them. */
  const standing = new Map<string, Call>();
  let lastNumber = 0;
  /** An edit may take several calls. No tick runs between them, and nothing is reported. */
  let isEditing = false;
  let hasNews = false;
  let onNews = () => {};

  onRestart(() => tasks.clear());

  // Nothing is painted here, so no display sets the pace.
  globalThis.requestAnimationFrame = function request(work): number {
    const isSeeking = [...reporters.values()].some(({ playback }) => playback.seeking);
    const run = () => (isEditing ? request(work) : work(performance.now()));
    return self.setTimeout(run, isSeeking ? 0 : FRAME_MS);
  };

  function tell() {
    hasNews = true;
    if (!isEditing) onNews();
  }

  function reporterOf(number: number) {
    const reporter = reporters.get(number);
    if (!reporter) throw new Trap("it has been closed, or lost in a trap");
    return reporter;
  }

  function answer([on, method, details]: Call): Answer {
    const objectOf = (number: number) =>
      tasks.get(number)?.task ?? reporterOf(number).playback.read((session) => session);
    const owner = tasks.get(on)?.owner ?? on;
    try {
      const own = details.map((detail) => (isHandle(detail) ? objectOf(detail.handle) : detail));
      const value = reporterOf(owner).playback.read(() => invoke(objectOf(on), method, own));
      if (method === "free") tasks.delete(on);
      if (!isTask(value)) return { value };
      tasks.set(++lastNumber, { owner, task: value });
      return { task: lastNumber };
    } catch (error) {
      return { mistake: mistakeOf(error) };
    }
  }

  function answerAll(calls: Iterable<Call>) {
    return new Map([...calls].map((call) => [keyOf(call), answer(call)]));
  }

  function reportOf(number: number) {
    const report = reporterOf(number).report();
    const answers = answerAll(volunteer(report).map((method) => [number, method, []]));
    const volunteered = new Map([...answers].map(([key, answer]) => [key, pack(answer)]));
    return { number, report, volunteered };
  }

  return {
    open(text: string) {
      try {
        const playback = new Playback(text);
        adopt?.(playback);
        reporters.set(++lastNumber, new Reporter(playback, tell));
        return reportOf(lastNumber);
      } catch (error) {
        return { mistake: mistakeOf(error) };
      }
    },

    close(number: number) {
      reporterOf(number).playback.dispose();
      reporters.delete(number);
    },

    /** Forgets some standing questions, and waits until there is something to tell. */
    async news(forgotten: string[]) {
      for (const key of forgotten) standing.delete(key);
      while (!hasNews || isEditing) {
        await new Promise<void>((resolve) => {
          onNews = resolve;
        });
      }
      hasNews = false;
      const reports = [...reporters.keys()].map(reportOf);
      // Reading the whole board would slow a seek more than its ticks do.
      const isSeeking = reports.some(({ report }) => report.moment.seeking);
      const answers = isSeeking ? undefined : answerAll(standing.values());
      const handedOver = reports.flatMap(({ report, volunteered }) => [
        ...(report.picture ? [report.picture.bitmap] : []),
        ...[...volunteered.values()].flatMap(({ packed }) => [...(packed?.values() ?? [])]),
      ]);
      return transfer({ reports, answers }, handedOver);
    },

    hasNews: () => hasNews,
    answer,

    stand(call: Call) {
      standing.set(keyOf(call), call);
      tell();
    },

    look(number: number, view?: View) {
      reporterOf(number).look(view);
      tell();
    },

    assign(number: number, fields: object) {
      Object.assign(reporterOf(number).playback, fields);
    },

    async command([number, method, details]: Call): Promise<Answer> {
      try {
        return { value: await invoke(reporterOf(number).playback, method, details) };
      } catch (error) {
        return { mistake: mistakeOf(error) };
      }
    },

    key([number, method, details]: Call) {
      invoke(reporterOf(number).playback.keys, method, details);
    },

    beginEdit(number: number, options?: EditOptions) {
      isEditing = true;
      reporterOf(number).playback.beginEdit(options);
    },

    abandonEdit() {
      isEditing = false;
      tell();
    },

    /** With a tick, the edit has restarted the run. */
    endEdit(number: number, tick?: number) {
      const { playback } = reporterOf(number);
      isEditing = false;
      if (tick !== undefined) return playback.replace(() => tick, { continues: true });
      playback.edit(() => {}, { continues: true });
      return true;
    },
  };
}

function isHandle(detail: unknown): detail is Handle {
  return detail instanceof Object && "handle" in detail;
}

function isTask(value: unknown): value is object {
  return value instanceof Object && typeof Reflect.get(value, "free") === "function";
}

function mistakeOf(error: unknown): Mistake {
  const isTrap = error instanceof Trap;
  const { line, column, cause } = isTrap ? Object() : Object(error);
  return { message: messageOf(error), line, column, cause, isTrap };
}
