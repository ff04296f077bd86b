import assert from "node:assert/strict";
import { test } from "node:test";
import binaryen from "binaryen";
import { withNamesInOrder } from "../../scripts/lib/function-order.js";

test("like functions are put side by side, and each keeps its export", () => {
  const constants = { a: 111_111_111_111n, b: 987_654_321_987n };
  const functions = [..."abab"].map(
    (kind, place) =>
      `(func (export "${kind}${place}") (result i64)
         (i64.add (i64.const ${constants[kind]}) (i64.const ${place})))`,
  );
  const source = `(module (import "host" "first" (func)) ${functions.join(" ")})`;
  const module = binaryen.readBinary(
    withNamesInOrder(Buffer.from(binaryen.parseText(source).emitBinary())),
  );
  const exported = [0, 1, 2, 3].map((it) => binaryen.getExportInfo(module.getExportByIndex(it)));
  exported.sort((one, other) => one.value.localeCompare(other.value));
  assert.deepEqual(
    exported.map(({ name }) => name),
    ["a0", "a2", "b1", "b3"],
  );
});
