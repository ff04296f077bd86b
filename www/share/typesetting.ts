// Sets the labels and captions whose letters a clip's own font lacks, in any script and direction.

const FONT = "500 13px system-ui, sans-serif";
const LINE_HEIGHT = 17;
const BASELINE = 13;
const STARTS_FROM_THE_RIGHT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** In centred lines of at most this many pixels. Only its alpha counts. */
export function typeset(text: string, room: number): ImageData | undefined {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) return undefined;
  context.font = FONT;
  const widthOf = (line: string) => Math.ceil(context.measureText(line.trim()).width);
  const lines = [""];
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
    const line = lines.pop() ?? "";
    const mayStartLine = line !== "" && /[\p{L}\p{N}]/u.test(segment);
    lines.push(
      ...(mayStartLine && widthOf(line + segment) > room ? [line, segment] : [line + segment]),
    );
  }

  const width = Math.max(1, Math.min(room, Math.max(...lines.map(widthOf))));
  const height = lines.length * LINE_HEIGHT;
  Object.assign(context.canvas, { width, height });
  context.font = FONT;
  context.textAlign = "center";
  context.direction = STARTS_FROM_THE_RIGHT.test(text) ? "rtl" : "ltr";
  for (const [row, line] of lines.entries()) {
    context.fillText(line.trim(), width / 2, row * LINE_HEIGHT + BASELINE, width);
  }
  return context.getImageData(0, 0, width, height);
}
