// What the manual says must be installed is what the tools and the build ask for.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import semver from "semver";
import { root } from "../../scripts/lib/shell.js";
import site from "../../vite.config.js";
import { recipeIn } from "../hosts/recipes.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const { engines } = JSON.parse(read("package.json"));

test("each package that the build needs runs on every Node that the package admits", () => {
  const { packages } = JSON.parse(read("package-lock.json"));
  const admits = ({ engines: own, optional }) =>
    optional || engines.node.split("||").every((range) => semver.subset(range, own?.node ?? "*"));
  assert.deepEqual(
    Object.keys(packages).filter((name) => !admits(packages[name])),
    [],
  );
});

test("the README states the Node and the Rust that the manifests do", () => {
  const [, rust, older, newer] = /Rust (\S+) or later and Node (\S+), or (\S+) and later/.exec(
    read("README.md"),
  );
  assert.equal(engines.node, `^${older}.0 || >=${newer}.0`);
  assert.ok(read("Cargo.toml").includes(`rust-version = "${rust}"`));
});

test("the styles are built for browsers as old as the manual names", () => {
  for (const page of ["embedding", "playground"]) {
    const stated = /Chrome (\d+), Firefox (\d+) or Safari (\d+\.\d)/.exec(read(`docs/${page}.md`));
    const built = site.build.cssTarget.map((target) => Number(target.replace(/^\D+/, "")));
    assert.ok(
      built.every((version, index) => version <= Number(stated[index + 1])),
      page,
    );
  }
});

test("the recipe for GitHub Pages takes actions that run on Node 24", () => {
  const first = { checkout: 7, "upload-pages-artifact": 5, "deploy-pages": 5 };
  const used = [...recipeIn("sharing", "deploy-pages").matchAll(/uses: actions\/(.+)@v(\d+)/g)];
  assert.deepEqual(
    used.filter(([, name, version]) => Number(version) >= first[name]).map(([, name]) => name),
    used.map(([, name]) => name),
  );
});
