// A scene's `embed` lines as values. The wasm has checked them, and gives them in one spelling.

export interface Variants {
  /** A setting's, or `seed`. */
  name: string;
  values: string[];
}

export function shapeOf(lines: readonly string[]) {
  const words = (shape: string) => {
    const line = lines.findLast((each) => each.split(" ")[0] === shape);
    return line?.match(/"[^"]*"|\S+/g)?.slice(1);
  };
  const [bare, [speed = 1] = [], [stop] = []] = ["bare", "speed", "stop"].map(words);
  const [name, ...values] = words("variants") ?? [];
  return {
    isBare: bare !== undefined && bare[0] !== "off",
    speed: Number(speed),
    stop: stop === undefined ? undefined : Number(stop),
    variants: name === undefined ? undefined : ({ name, values } satisfies Variants),
  };
}
