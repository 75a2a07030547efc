// The field's ROI against the normal curve that honest players follow.

/** @import { Summary } from "../types.js" */
import { svg } from "../lib/dom.js";
import { ALERT_LEVELS } from "./levels.js";

const [LOWEST, HIGHEST, STEP] = [30, 82.5, 2.5];
const [WIDTH, HEIGHT, TOP] = [340, 110, 14];
const [MEAN, DEVIATION] = [50, 5];
/** One player among a thousand must still show. */
const LEAST_BAR = 3;

/**
 * Players per bar. Those off the scale stand in its first or last bar.
 * @param {number[]} rois
 */
export function histogram(rois) {
  /** @type {number[]} */
  const bars = Array((HIGHEST - LOWEST) / STEP).fill(0);
  for (const roi of rois) {
    bars[Math.max(0, Math.min(bars.length - 1, Math.floor((roi - LOWEST) / STEP)))] += 1;
  }
  return bars;
}

/**
 * @param {number[]} bars
 * @param {Summary["thresholds"]} thresholds
 */
export function fieldPlot(bars, thresholds) {
  const players = bars.reduce((sum, bar) => sum + bar, 0);
  const expected = (/** @type {number} */ roi) => Math.max(players, 1) * STEP * density(roi);
  const scale = (HEIGHT - TOP) / Math.max(...bars, expected(MEAN));
  const curve = Array.from({ length: (HIGHEST - LOWEST) * 2 + 1 }, (_, half) => {
    const roi = LOWEST + half / 2;
    return `${x(roi)},${HEIGHT - expected(roi) * scale}`;
  });
  const label = `ROI of ${players} players against the normal curve`;
  return svg(
    "svg",
    { class: "field", viewBox: `0 0 ${WIDTH} ${HEIGHT + 16}`, role: "img", "aria-label": label },
    ...bars.map((size, index) => size > 0 && bar(LOWEST + index * STEP, size * scale, thresholds)),
    svg("line", { x1: 0, x2: WIDTH, y1: HEIGHT, y2: HEIGHT }),
    svg("polyline", { class: "curve", points: curve.join(" ") }),
    ...ALERT_LEVELS.flatMap((level) => {
      const at = x(Math.min(HIGHEST, thresholds[`${level}_roi`]));
      return [
        svg("line", { "data-level": level, x1: at, x2: at, y1: TOP, y2: HEIGHT }),
        svg("text", { "data-level": level, x: at, y: TOP - 4 }, level),
      ];
    }),
    ...[35, 40, 45, 50, 55, 60, 65, 70, 75].map((roi) =>
      svg("text", { x: x(roi), y: HEIGHT + 14 }, String(roi)),
    ),
    svg("text", { x: x(80), y: HEIGHT + 14 }, "80+"),
  );
}

/**
 * @param {number} from
 * @param {number} size
 * @param {Summary["thresholds"]} thresholds
 */
function bar(from, size, thresholds) {
  const level = ALERT_LEVELS.filter((level) => from >= thresholds[`${level}_roi`]).at(-1);
  const height = Math.max(LEAST_BAR, size);
  const width = x(from + STEP) - x(from) - 2;
  return svg("rect", {
    "data-level": level,
    x: x(from) + 1,
    y: HEIGHT - height,
    width,
    height,
    rx: 1.5,
  });
}

/** @param {number} roi */
function x(roi) {
  return ((roi - LOWEST) / (HIGHEST - LOWEST)) * WIDTH;
}

/** @param {number} roi */
function density(roi) {
  return Math.exp(-(((roi - MEAN) / DEVIATION) ** 2) / 2) / (DEVIATION * Math.sqrt(2 * Math.PI));
}
