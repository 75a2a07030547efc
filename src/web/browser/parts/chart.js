// Line and dot charts that follow their box's width and the light or dark theme.

import { el } from "../lib/dom.js";
import uPlot from "../vendor/uplot/uPlot.esm.js";

const HEIGHT = 190;
const FONT = "11px Inter, system-ui, sans-serif";

/**
 * @typedef {object} Line
 * @property {(number | null)[]} values
 * @property {string} colour The name of a CSS variable.
 * @property {"line" | "dashed" | "dots" | "edge"} kind The first two edges bound a shaded band.
 *
 * @typedef {object} Chart
 * @property {string} description For screen readers.
 * @property {string} xLabel
 * @property {number[]} x Ascending.
 * @property {Line[]} lines
 * @property {(value: number) => string} format
 * @property {[number, number]} include The least range of the vertical axis.
 * @property {{ at: number, label: string, colour: string }[]} [marks] Horizontal guides.
 * @property {[number, number]} [usual] A shaded range of values.
 * @property {number[]} [steps] The distances that the vertical axis may put between its ticks.
 */

const dark = matchMedia("(prefers-color-scheme: dark)");

/**
 * A box for one chart. Each call of the result puts a new chart into the same box.
 * @param {AbortSignal} signal Frees the chart when the page is left.
 */
export function chartBox(signal) {
  const box = el("div", { class: "chart", role: "img" });
  /** @type {Chart | undefined} */
  let chart;
  /** @type {uPlot | undefined} */
  let plot;

  function draw() {
    if (!chart || box.clientWidth === 0) return;
    plot?.destroy();
    const data = [chart.x, ...chart.lines.map((line) => line.values)];
    plot = new uPlot(options(chart, box.clientWidth), /** @type {uPlot.AlignedData} */ (data), box);
  }

  const observer = new ResizeObserver(() => {
    if (plot?.width !== box.clientWidth) requestAnimationFrame(draw);
  });
  observer.observe(box);
  dark.addEventListener("change", draw, { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    plot?.destroy();
  });
  return (/** @type {Chart} */ next) => {
    chart = next;
    box.ariaLabel = next.description;
    draw();
    return box;
  };
}

/** @param {string} name */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/**
 * @param {Chart} chart
 * @param {number} width
 * @returns {uPlot.Options}
 */
function options(chart, width) {
  const axis = { font: FONT, stroke: colour("soft"), ticks: { show: false } };
  const edges = chart.lines.flatMap((line, index) => (line.kind === "edge" ? [index + 1] : []));
  const [low, high] = chart.include;
  return {
    width,
    height: HEIGHT,
    padding: [10, 10, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false },
      y: { range: (_, least, most) => [Math.min(low, least ?? low), Math.max(high, most ?? high)] },
    },
    axes: [
      {
        ...axis,
        grid: { show: false },
        size: 22,
        label: chart.xLabel,
        labelFont: FONT,
        labelSize: 16,
      },
      {
        ...axis,
        grid: { stroke: colour("line"), width: 1 },
        size: (_, labels) => 14 + 6.5 * Math.max(2, ...(labels ?? []).map((label) => label.length)),
        incrs: chart.steps,
        values: (_, ticks) => ticks.map((tick) => chart.format(tick)),
      },
    ],
    series: [{}, ...chart.lines.map(series)],
    bands:
      edges.length < 2 ? [] : [{ series: [edges[1], edges[0]], fill: `${colour("accent")}22` }],
    hooks: { drawAxes: [(plot) => drawGuides(plot, chart)] },
  };
}

/**
 * @param {Line} line
 * @returns {uPlot.Series}
 */
function series({ kind, colour: name }) {
  const stroke = colour(name);
  if (kind === "dots") {
    return { paths: () => null, points: { show: true, size: 5, width: 0, fill: `${stroke}77` } };
  }
  const dash = kind === "dashed" ? [4 * devicePixelRatio, 3 * devicePixelRatio] : undefined;
  return { stroke, dash, width: kind === "edge" ? 0 : 2, spanGaps: true, points: { show: false } };
}

/**
 * @param {uPlot} plot
 * @param {Chart} chart
 */
function drawGuides(plot, { marks = [], usual }) {
  const { ctx, bbox } = plot;
  const y = (/** @type {number} */ value) => plot.valToPos(value, "y", true);
  ctx.save();
  if (usual) {
    ctx.fillStyle = `${colour("accent")}22`;
    ctx.fillRect(bbox.left, y(usual[1]), bbox.width, y(usual[0]) - y(usual[1]));
  }
  ctx.font = FONT.replace("11", String(10 * devicePixelRatio));
  ctx.textAlign = "left";
  ctx.textBaseline = "bottom";
  for (const mark of marks) {
    ctx.fillStyle = colour(mark.colour);
    ctx.fillRect(bbox.left, y(mark.at), bbox.width, devicePixelRatio);
    ctx.fillStyle = colour(`${mark.colour}-ink`) || ctx.fillStyle;
    ctx.fillText(mark.label, bbox.left + 4, y(mark.at));
  }
  ctx.restore();
}
