// `npx tickscope` against the native command, which Rust's tests hold to the right values.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as files from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/lib/shell.js";

const NATIVE = [join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug/tickscope")];
const PACKAGED = [process.execPath, join(root, "pkg/command/tickscope.js")];

const FOREST = "game megazeux\nset fire-burns-trees on\nsize 12 6\nfill tree\nput 3 2 fire\n";
const FALSE = "game zzt\nsize 3 1\nexpect 2 count gem 1\n";
const DUMP = `<mediawiki><page><title>Gem é</title><ns>0</ns><revision>
<text>&lt;tickscope&gt;${FALSE}&lt;/tickscope&gt;</text></revision></page></mediawiki>`;

const PROJECT = {
  "forest.scene": `${FOREST}expect 0 count fire 1\n`,
  "utf-16.scene": Buffer.from(`\ufeff${FOREST}title Forêt ☻\n`, "utf16le"),
  "wrong.scene": FOREST.replace("fill tree", "fill tre"),
  "wiki.xml.gz": gzipSync(DUMP),
  "old.png": "old",
  "book/mkdocs.yml": "site_name: A book\n",
  "book/scenes/false.scene": FALSE,
  "book/docs/été 1.md": `# Gems\n\n\`\`\`tickscope\n${FALSE}\`\`\`\n`,
  "book/docs/deep/included.md": '```tickscope\n--8<-- "scenes/false.scene"\n```\n',
  "book/docs/page.html": '<tick-scope src="../scenes/false.scene"></tick-scope>',
  "book/.hidden/false.scene": FALSE,
};

function newProject(t) {
  const folder = files.mkdtempSync(join(tmpdir(), "tickscope-command-"));
  t.after(() => files.rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(PROJECT)) {
    files.mkdirSync(dirname(join(folder, name)), { recursive: true });
    files.writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs a shell's line, in which `tickscope` is this command. It gives the top folder's files too. */
function outcome(t, command, line, env) {
  const cwd = newProject(t);
  const script = `tickscope() { "\${command[@]}" "$@"; }; command=("$@"); ${line}`;
  const options = { cwd, env: { ...process.env, ...env }, input: "", encoding: "latin1" };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "", ...command], options);
  const written = files
    .readdirSync(cwd, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => join(cwd, name))
    .map((path) => [path.slice(cwd.length), files.statSync(path).mode, files.readFileSync(path)]);
  return { status, stdout, stderr, written };
}

/** Each line with its exit status, and some of what it prints. */
const CASES = [
  ["tickscope --help; tickscope --version; tickscope render -h", 0, /Usage: tickscope render/],
  ["tickscope", 2, /Usage: tickscope/],
  ["tickscope run forest.scene --tick 4", 2, /--ticks/],
  ["tickscope run forest.scene --ticks 40 --seed 9", 0, /tick 40, hash/],
  ["tickscope run - --ticks 40 --json --cells < utf-16.scene", 0, /"cells":\[/],
  ["(sleep 1; cat forest.scene) | tickscope run -", 0, /tree 71/],
  ["tickscope run '?scene=bomb-blast&tick=40' --json", 0, /"tick":40/],
  ["tickscope run '?scene=spelunky-moves&tick=40' --json", 0, /"tick":40/],
  ["tickscope run wrong.scene", 2, /wrong\.scene: line 4, column 6/],
  ["tickscope run missing.scene; tickscope run book", 2, /no such file\n.*it is a folder\n/],
  ["tickscope run - > /dev/full < forest.scene", 2, /the disk is full/],
  [
    "set -o pipefail; printf 'game megazeux\\nsize 900 900' | tickscope run - | head -c 5",
    0,
    /^\.+$/,
  ],
  ["tickscope link utf-16.scene --ticks 9 --base https://example.org/", 0, /org\/#v1z/],
  ['tickscope run "$(tickscope link forest.scene --ticks 9)" --json', 0, /"tick":9/],
  ["tickscope check forest.scene", 0, /1 claim met, 0 failed/],
  ["tickscope check book", 1, /4 scenes: 0 claims met, 4 failed/],
  ["tickscope check --json book wrong.scene missing.md", 2, /^\{/],
  ["tickscope check - < wiki.xml.gz", 1, /Gem .*expected count gem 1/],
  [
    "cd book; mkdir $'\\xff'; cp scenes/false.scene $'\\xff/caf\\xe9.scene'; ln -s . loop; tickscope check .",
    1,
    /caf\xef\xbf\xbd\.scene:3: at tick 2/,
  ],
  ["mv book $'\\xff'; cd $'\\xff'; tickscope check docs", 1, /3 scenes: 0 claims met, 3 failed/],
  ["tickscope render forest.scene --ticks 9 -o new.gif", 0, /File:new\.gif/],
  [
    "chmod 640 old.png; ln -s old.png to.png; tickscope render forest.scene -o to.png",
    0,
    /to\.png/,
  ],
  ["ln forest.scene a.png; tickscope render - -o a.png < forest.scene", 2, /the scene itself/],
  ["tickscope render forest.scene -o none/a.png", 2, /its folder is not there/],
  ["chmod 444 old.png; tickscope render forest.scene -o old.png", 2, /permissions/],
  ["for _ in 1 2; do tickscope export forest.scene -o a.mzb; done", 2, /there already/],
  ["tickscope export forest.scene -o a.mzb; tickscope import a.mzb", 0, /game megazeux/],
  ["tickscope odds forest.scene --ticks 30 --seeds 20 --json", 0, /"seeds":20/],
  ["tickscope find forest.scene --seeds 2", 0, /^1\n2\n$/],
];

for (const [line, status, words] of CASES) {
  test(`the package's command does as the native one: ${line}`, (t) => {
    const packaged = outcome(t, PACKAGED, line);
    assert.deepEqual(packaged, outcome(t, NATIVE, line));
    assert.match(packaged.stdout + packaged.stderr, words);
    assert.equal(packaged.status, status);
  });
}

for (const top of ["C:\\", "\\\\server\\share\\"]) {
  test(`the package's command follows Windows' paths below ${top}`, (t) => {
    const [node, script] = PACKAGED;
    const onWindows = [
      node,
      "--import",
      new URL("support/windows.js", import.meta.url).href,
      script,
    ];
    const run = (line) => outcome(t, onWindows, line, { WINDOWS_ROOT: top });
    for (const line of [
      "tickscope check 'book\\docs\\'",
      "tickscope render '.\\book\\scenes\\false.scene' -o 'book\\..\\old.png'",
    ]) {
      assert.deepEqual(run(line), outcome(t, NATIVE, line.replaceAll("\\", "/")));
    }
    const { status, stdout, stderr } = run(`tickscope check '${top}book\\docs'`);
    assert.deepEqual([status, stderr], [1, ""]);
    assert.ok(stdout.includes(`${top.slice(0, -1)}/book/docs/`), stdout);
    assert.match(stdout, /3 scenes: 0 claims met, 3 failed/);
  });
}

test("an error is in the command's own words, never in the system's or a parser's", (t) => {
  for (const [line, words] of [
    ["run forest.scene --ticks ten", "it must be a whole number from 0 to 100000000"],
    ["run forest.scene --ticks -1", "it must be a whole number from 0 to 100000000"],
    ["find forest.scene --seeds 0", "it must be a whole number from 1 to 10000000"],
    ["render forest.scene -o a.png --scale 1.5", "it must be a small whole number, such as 2"],
    ["import a.zzt --board first", "it must be a small whole number, such as 2"],
    ["import a.zzt", "a.zzt: there is no such file"],
    ["check forest.scene/a.md", "there is no such file"],
    [`odds ${"a".repeat(300)}`, "its name is too long, or not allowed"],
  ]) {
    const { status, stderr } = outcome(t, NATIVE, `tickscope ${line}`);
    assert.ok(status === 2 && stderr.split("\n")[0].endsWith(words), stderr);
  }
});
