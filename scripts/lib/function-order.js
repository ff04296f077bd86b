// Orders a wasm's functions so that it gzips well: each follows those that it is most like.

const SECTION = { custom: 0, code: 10 };
const HEADER_BYTES = 8;
const FUNCTION_NAMES = 1;
/** Functions are alike by the runs of this many bytes that they share. */
const RUN_BYTES = 6;
/** A run that is in more functions than this tells nothing of any. */
const MOST_SHARERS = 100;
/** How much a rare run, and a short function, are favoured. These exponents gzip best. */
const RARITY = 0.8;
const BREVITY = 0.65;
/** Gzip looks back 32 KB, from the end of a function too. */
const REACH_BYTES = 28_000;

/**
 * Names each function by its place in that order, for wasm-opt to sort by.
 * @param {Buffer<ArrayBuffer>} wasm without names
 */
export function withNamesInOrder(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  const order = likeAfterLike(bodiesOf(wasm));
  const names = [...order.entries()]
    .sort(([, one], [, other]) => one - other)
    .flatMap(([place, own]) => [...leb(imported + own), ...text(`f${100_000 + place}`)]);
  const table = [FUNCTION_NAMES, ...sized([...leb(order.length), ...names])];
  return Buffer.concat([
    wasm,
    Buffer.from([SECTION.custom, ...sized([...text("name"), ...table])]),
  ]);
}

/**
 * The bodies' places, in their new order.
 * @param {Buffer[]} bodies
 */
function likeAfterLike(bodies) {
  /** @type {Map<number, { sharers: typeof all, inReach: number }>} */
  const runs = new Map();
  const all = bodies.map((body, place) => ({ body, place, likeness: 0, runs: runsIn(body) }));
  for (const own of all) {
    for (const key of own.runs) {
      if (!runs.has(key)) runs.set(key, { sharers: [], inReach: 0 });
      runs.get(key)?.sharers.push(own);
    }
  }

  /** @type {(own: (typeof all)[number], step: 1 | -1) => void} */
  const bringInReach = (own, step) => {
    for (const run of own.runs.flatMap((key) => runs.get(key) ?? [])) {
      const wasInReach = run.inReach > 0;
      run.inReach += step;
      if (wasInReach === run.inReach > 0 || run.sharers.length > MOST_SHARERS) continue;
      for (const sharer of run.sharers) sharer.likeness += step / run.sharers.length ** RARITY;
    }
  };
  /** @param {(typeof all)[number]} own */
  const fit = ({ likeness, body }) => likeness / body.length ** BREVITY;

  const order = [];
  /** @type {typeof all} */
  const inReach = [];
  let reach = 0;
  for (const left = [...all]; left.length > 0; ) {
    const next = left.reduce((best, own) => (fit(own) > fit(best) ? own : best));
    left.splice(left.indexOf(next), 1);
    order.push(next.place);
    inReach.push(next);
    bringInReach(next, 1);
    for (reach += next.body.length; reach > REACH_BYTES && inReach.length > 1; ) {
      const oldest = inReach.shift() ?? next;
      bringInReach(oldest, -1);
      reach -= oldest.body.length;
    }
  }
  return order;
}

/** @param {Buffer} body */
function runsIn(body) {
  const length = Math.max(0, body.length - RUN_BYTES + 1);
  return [...new Set(Array.from({ length }, (_, start) => body.readUIntLE(start, RUN_BYTES)))];
}

/** @param {Buffer} wasm */
function bodiesOf(wasm) {
  let at = HEADER_BYTES;
  const number = () => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = wasm.readUInt8(at++);
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  };
  const part = () => {
    const length = number();
    at += length;
    return wasm.subarray(at - length, at);
  };
  while (number() !== SECTION.code) part();
  number();
  return Array.from({ length: number() }, part);
}

/** @type {(value: number) => number[]} */
const leb = (value) => (value < 128 ? [value] : [128 + (value % 128), ...leb(value >>> 7)]);
/** @param {number[]} bytes */
const sized = (bytes) => [...leb(bytes.length), ...bytes];
/** @param {string} words */
const text = (words) => sized([...Buffer.from(words)]);
