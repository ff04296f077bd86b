// The box that an embed needs, for markup that must state it before the embed is there.

import type { Size } from "../core/types.ts";
import { USUAL_ROOM, zoomsFor } from "../embed/zoom.ts";
import type { Playback } from "../player/playback.ts";

// In CSS pixels, after embed.css. Each errs high: spare height only widens the board's margin.
const NARROWEST = 380;
const PHONE_COLUMN = 340;
const GUTTERS = 24;
const LETTER = 8;
const LINE = 20;
const PADDING = 13;
const OPEN_LINK = 190;
const HEADING_PADDING = 19;
const STATUS = 42;
const TRANSPORT = 50;
const SWITCH = { width: 170, height: 38 };
const OTHER_TOGGLE = 44;
const TOUCH_BUTTONS = 114;
const LOWEST_BOARD = 72;

/** The board at its usual zoom on a desktop, and room for every control on a phone. */
export function embedSize(playback: Playback): Size {
  const { camera } = playback.state;
  const zoom = Math.min(zoomsFor(camera, 1).usual, USUAL_ROOM.width / camera.width);
  const width = Math.max(Math.round(camera.width * zoom), NARROWEST);
  const onDesktop = Math.ceil(camera.height * zoom) + heightAroundBoard(playback, width);
  const buttons = playback.usableKeys.length > 0 ? TOUCH_BUTTONS : 0;
  const onPhone = LOWEST_BOARD + buttons + heightAroundBoard(playback, PHONE_COLUMN);
  return { width, height: Math.max(onDesktop, onPhone) };
}

function heightAroundBoard(playback: Playback, width: number) {
  const { info, game, usableKeys } = playback;
  const room = width - GUTTERS;
  const paragraph = (text: string) => PADDING + textHeight(text, room);
  const rows = [
    HEADING_PADDING + textHeight(`${info.title} ${game.label}`, width - OPEN_LINK),
    usableKeys.length > 0 ? STATUS : 0,
    info.notes.reduce((tallest, { text }) => Math.max(tallest, paragraph(text)), 0),
    TRANSPORT,
    togglesHeight(playback, room),
    ...[...info.notices, ...info.departures.map(({ text }) => text)].map(paragraph),
  ];
  return rows.reduce((sum, height) => sum + height);
}

function textHeight(text: string, room: number) {
  return Math.ceil((text.length * LETTER) / room) * LINE;
}

function togglesHeight({ info, game }: Playback, room: number) {
  const offered = game.settings.filter(({ field }) => info.toggles.includes(field.name));
  if (offered.length === 0) return 0;
  const switches = offered.filter(({ field }) => field.kind.type === "switch").length;
  const rows = Math.ceil(switches / Math.floor(room / SWITCH.width));
  return PADDING + rows * SWITCH.height + (offered.length - switches) * OTHER_TOGGLE;
}
