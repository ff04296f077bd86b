// The page's side of host.ts. It lets code that calls a session at once call one in a worker: a call
// whose answer has not come ends the function, and that is run again from its start when it has.

import type { Remote } from "comlink";
import { Trap } from "../core/instances.ts";
import { type Answer, type Call, keyOf } from "./calls.ts";
import type { Host } from "./host.ts";
import { Mirror } from "./mirror.ts";

/** A standing question is dropped when reports have come for this long, and it was not asked. */
const STANDING_MS = 1000;

export class Unanswered extends Error {}

export class Line {
  readonly worker: Remote<Host>;
  readonly #end: () => void;
  readonly #mirrors = new Map<number, Mirror>();
  readonly #numbers = new WeakMap<object, number>();
  /** When each standing question was last asked. */
  readonly #standing = new Map<string, number>();
  #answers = new Map<string, Answer>();
  /** What answers the calls of the function that is running. */
  #answerer: ((call: Call) => Answer | undefined) | undefined;
  #lastEdit: Promise<unknown> = Promise.resolve();
  readonly #unsettled = new Set<(nothing: undefined) => void>();
  #isEnded = false;
  #awaitingNews: (() => void)[] = [];

  /** `end` is called when its last playback is disposed of. */
  constructor(worker: Remote<Host>, end: () => void) {
    this.worker = worker;
    this.#end = end;
    void this.#follow();
  }

  /** A wrong scene is thrown. */
  async open(text: string) {
    const opened = await this.worker.open(text);
    if ("mistake" in opened) throw errorOf(opened);
    const mirror = new Mirror(this, opened.number);
    mirror.take(opened.report, opened.volunteered);
    this.#mirrors.set(opened.number, mirror);
    return mirror;
  }

  close(number: number) {
    if (!this.#mirrors.delete(number)) return;
    if (this.#mirrors.size > 0) void this.inTurn(() => this.worker.close(number));
    else {
      this.#isEnded = true;
      this.#end();
      for (const resolve of this.#unsettled) resolve(undefined);
    }
  }

  /** Stands for a session or a task, within `recall` or `converse`. `own` has methods of its own. */
  standIn<T extends object>(number: number, own: object = {}): T {
    const get = (_: object, method: string) =>
      // It is no promise, though one may resolve to it.
      method === "then"
        ? undefined
        : (Reflect.get(own, method) ??
          ((...details: unknown[]) => this.#call([number, method, details])));
    const standIn = new Proxy({}, { get }) as T;
    this.#numbers.set(standIn, number);
    return standIn;
  }

  /** Whether `recall` or `converse` is running a function. */
  get isAnswering() {
    return Boolean(this.#answerer);
  }

  /** Answers as of the last report. A new question throws `Unanswered`, and the next answers it. */
  recall<T>(question: () => T): T {
    if (this.#answerer) return question();
    return this.#answering(question, (call) => {
      const key = keyOf(call);
      const volunteered = this.#mirrors.get(call[0])?.volunteered.get(key);
      if (volunteered) return volunteered;
      if (!this.#standing.has(key)) void this.worker.stand(call);
      this.#standing.set(key, performance.now());
      return this.#answers.get(key);
    });
  }

  /** Makes each of the function's calls once, in order. */
  async converse<T>(talk: () => T): Promise<T> {
    const answers: Answer[] = [];
    for (;;) {
      let made = 0;
      let next: Call | undefined;
      try {
        const result = this.#answering(talk, (call) => {
          if (made === answers.length) next = call;
          return answers[made++];
        });
        if (!next) return result;
      } catch (error) {
        if (!next) throw error;
      }
      answers.push(await this.worker.answer(next));
    }
  }

  /** Waits for the edits that have been asked for. It gives nothing once the worker has ended. */
  inTurn<T>(work: () => Promise<T>) {
    return this.#unlessEnded(this.#lastEdit.then(work));
  }

  /** As `inTurn`, and later work waits for this. */
  asEdit<T>(work: () => Promise<T>) {
    const done = this.inTurn(work);
    this.#lastEdit = done.catch(() => {});
    return done;
  }

  /** Resolves once the page shows all that the worker has done so far. */
  async catchUp() {
    // Answers come in order, so any news that has been sent is here by now.
    if (await this.#unlessEnded(this.worker.hasNews())) {
      await this.#unlessEnded(new Promise<void>((resolve) => this.#awaitingNews.push(resolve)));
    }
  }

  /** A worker that has ended never answers. */
  #unlessEnded<T>(work: Promise<T>) {
    return new Promise<T | undefined>((resolve, reject) => {
      if (this.#isEnded) return resolve(undefined);
      this.#unsettled.add(resolve);
      void work.then(resolve, reject).finally(() => this.#unsettled.delete(resolve));
    });
  }

  #answering<T>(run: () => T, answerer: (call: Call) => Answer | undefined) {
    this.#answerer = answerer;
    try {
      return run();
    } finally {
      this.#answerer = undefined;
    }
  }

  #call([on, method, details]: Call) {
    const sent = details.map((detail) => {
      const handle = this.#numbers.get(detail as object);
      return handle === undefined ? detail : { handle };
    });
    const call: Call = [on, method, sent];
    // Such as `free`, which needs no answer.
    if (!this.#answerer) return void this.inTurn(() => this.worker.answer(call));
    const answer = this.#answerer(call);
    if (!answer) throw new Unanswered();
    return answer.task === undefined ? valueIn(answer) : this.standIn(answer.task);
  }

  async #follow() {
    for (let forgotten: string[] = []; ; ) {
      const { reports, answers } = await this.worker.news(forgotten);
      const isAnswerNew = [...(answers?.keys() ?? [])].some((key) => !this.#answers.has(key));
      const isEdited = reports.some(({ report }) => report.scene);
      if (answers || isEdited) this.#answers = answers ?? new Map();
      const told = reports.map((own) => ({ ...own, mirror: this.#mirrors.get(own.number) }));
      for (const { mirror, report, volunteered } of told) mirror?.take(report, volunteered);
      for (const { mirror, report } of told) mirror?.announce(report, isAnswerNew);
      for (const resolve of this.#awaitingNews.splice(0)) resolve();

      const oldest = performance.now() - STANDING_MS;
      forgotten = [...this.#standing].flatMap(([key, askedAt]) => (askedAt < oldest ? key : []));
      for (const key of forgotten) {
        this.#standing.delete(key);
        this.#answers.delete(key);
      }
    }
  }
}

export function valueIn(answer: Answer) {
  if (answer.mistake) throw errorOf(answer);
  return answer.value;
}

function errorOf({ mistake }: Answer) {
  return mistake?.isTrap ? new Trap(undefined) : Object.assign(new Error(), mistake);
}
