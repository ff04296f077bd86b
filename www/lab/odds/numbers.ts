// How the figures are written, and where an axis puts its labels.

import { clamp } from "../../core/geometry.ts";
import type { Summary } from "../../core/types.ts";

const LABELS_ON_AN_AXIS = 4;

function withDecimals(number: number, decimals: number) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return number.toLocaleString("en", digits);
}

/** To two digits of the interval's half width: further digits would be noise. */
export function formatMean({ mean, ci95 }: Summary) {
  const margin = ci95 ? ci95[1] - mean : 0;
  const decimals = margin > 0 ? clamp(1 - Math.floor(Math.log10(margin)), 0, 6) : 0;
  const write = (number: number) => withDecimals(number, decimals);
  return {
    mean: write(mean),
    margin: margin > 0 ? `± ${write(margin)}` : "",
    interval: margin > 0 ? (ci95 ?? []).map(write).join(" to ") : "",
  };
}

export function formatShare(share: number) {
  const percent = Number((share * 100).toPrecision(3));
  return `${percent === 100 && share < 1 ? "over 99.9" : percent}%`;
}

/** Round whole numbers, from at most `lowest` to at least `highest`. */
export function roundSteps(lowest: number, highest: number): number[] {
  const rough = Math.max(1, (highest - lowest) / LABELS_ON_AN_AXIS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const first = Math.floor(lowest / step);
  const length = Math.max(2, Math.ceil(highest / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}
