// A game's settings under headings, with those that matter to the scene first.

import type { Field, Setting } from "../core/types.ts";
import type { Playback } from "../player/playback.ts";
import { elementsInScene } from "../playground/things.ts";

const TITLES: Partial<Record<Setting["group"], string>> = {
  option: "This scene's options",
  featured: "Main settings",
  rule: "Rules",
  board: "Board",
  world: "World",
  player: "Player",
  drawing: "Drawing",
};

export interface SettingGroup {
  title: string;
  settings: Setting[];
  /** False for the numbers of an element that is not in the scene, unless one is changed. */
  matters: boolean;
}

export function isNumber({ field: { kind } }: Setting) {
  return kind.type === "whole" || kind.type === "real";
}

export function groupSettings(playback: Playback, isWanted: (setting: Setting) => boolean) {
  const { game, info } = playback;
  const inScene = elementsInScene(playback).map(({ name }) => name);
  const isChanged = ({ field }: Setting) => info.departures.some(({ name }) => name === field.name);
  const groups: SettingGroup[] = [];
  for (const [group, title] of Object.entries(TITLES)) {
    const all = game.settings.filter((setting) => setting.group === group && isWanted(setting));
    const owner = ({ element }: Setting) => (group === "rule" ? element : null);
    groups.push({ title, settings: all.filter((setting) => !owner(setting)), matters: true });
    for (const { name, label } of game.elements) {
      const settings = all.filter((setting) => owner(setting) === name);
      const matters = inScene.includes(name) || settings.some(isChanged);
      groups.push({ title: label, settings, matters });
    }
  }
  return groups
    .filter(({ settings }) => settings.length > 0)
    .sort((one, other) => Number(other.matters) - Number(one.matters));
}

/** For a list that drops down. */
export function settingGroups(playback: Playback, isWanted: (setting: Setting) => boolean) {
  const choices: Record<string, Field[]> = {};
  for (const { title, settings } of groupSettings(playback, isWanted)) {
    choices[title] = [...(choices[title] ?? []), ...settings.map(({ field }) => field)];
  }
  return choices;
}
