// The board's robots or objects: a list to pick from, and a selection that stays on one.

import { fill, h } from "../core/dom.ts";
import type { Quote, Runner, Subject } from "../core/types.ts";
import { changeDetector, textButton } from "../lab/parts.ts";
import type { Playground } from "../playground/playground.ts";

export function runnerAt(runners: Runner[], subject: Subject | undefined) {
  const wanted = JSON.stringify(subject);
  return runners.find((runner) => JSON.stringify(runner.subject) === wanted);
}

/** What it returns moves the selection to where its runner has gone, and tells whether it did. */
export function runnerFollower({ playback, selection, stepping }: Playground) {
  let followed: { runner: Runner; selected: Subject | undefined; board: number } | undefined;
  return () => {
    const runners = stepping.runners();
    const { board } = playback.state;
    const isKept = followed?.selected === selection.subject && followed?.board === board;
    const { number, name } = (isKept && followed?.runner) || {};
    const moved = runners.find((runner) => runner.number === number && runner.name === name);
    const here = runnerAt(runners, selection.subject);
    const hasMoved = moved !== undefined && moved !== here;
    const [runner, selected] = hasMoved ? [moved, moved.subject] : [here, selection.subject];
    followed = runner && { runner, selected, board };
    if (hasMoved) selection.select(selected);
    return hasMoved;
  };
}

export function runnerList({ selection, stepping }: Playground) {
  const list = h("dl", { class: "facts" });
  const element = h("section", { class: "runners" }, h("h2", {}, "Programs on this board"), list);
  const [areOthers, places] = [changeDetector(), [] as HTMLElement[]];

  function pick(number: number) {
    selection.select(stepping.runners().find((runner) => runner.number === number)?.subject);
  }

  function update(isWanted: boolean) {
    const runners = isWanted ? stepping.runners() : [];
    element.hidden = runners.length === 0;
    // A button must outlast the frames between a press and its release.
    if (areOthers(runners.map(({ number, name }) => [number, name]))) {
      places.length = 0;
      const rows = runners.map(({ number, name }) => {
        const open = textButton(name, () => pick(number));
        places.push(h("dd"));
        return [h("dt", {}, open), places.at(-1)];
      });
      fill(list, ...rows.flat());
    }
    runners.forEach(({ line }, index) => {
      places[index]?.replaceChildren(line === null ? "stopped" : `line ${line + 1}`);
    });
  }
  return { element, update };
}

/** In an explanation: the line that did it. It opens the program there. */
export function quotedLine(playground: Playground, { runner, text }: Quote) {
  const { playback, selection, panel } = playground;
  const line = (runner.line ?? 0) + 1;
  const open = async () => {
    const isIt = ({ number, name }: Runner) => number === runner.number && name === runner.name;
    const present = (await playback.ask((session) => session.runners()))?.find(isIt);
    if (!present) return playground.notify(`${runner.name} is gone by this tick.`);
    selection.select(present.subject);
    panel.show("inspect")?.goTo?.(line);
  };
  const place = textButton(`${runner.name}, line ${line}`, open);
  return h("p", { class: "quoted-line" }, place, " ", h("code", {}, text));
}
