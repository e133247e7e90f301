// The terminal: xterm.js, with a size of type that suits the window.

import { FitAddon } from "./xterm/addon-fit.js";
import { Unicode11Addon } from "./xterm/addon-unicode11.js";
import { WebLinksAddon } from "./xterm/addon-web-links.js";
import { WebglAddon } from "./xterm/addon-webgl.js";
import { Terminal } from "./xterm/xterm.js";

const STANDARD = { cols: 80, rows: 24 };
const ROOMY = { cols: 120, rows: 36 };
const FOR_FINGERS = { cols: 88, rows: 25 };
const NARROW = { cols: 44, rows: 24 };
// In fewer rows than these, a narrow hand's cards shrink from three rows to one.
const UPRIGHT = { cols: 44, rows: 35 };

// Sizes of type, in pixels.
const COMFORTABLE = 15;
const LEAST_READABLE = 12;
const LEAST = 6;
const STEP = 0.25;

/** Opens a terminal that fills `element`, and keeps it so. */
export function openTerminal(element, isForFingers) {
  const { backgroundColor, fontFamily } = getComputedStyle(document.body);
  const terminal = new Terminal({
    allowProposedApi: true, // For the widths of Unicode 11.
    fontFamily,
    scrollback: 0,
    theme: { background: backgroundColor },
  });
  const fitter = new FitAddon();
  terminal.loadAddon(fitter);
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  // The only link on a screen is a room's, which is for passing on and not for opening.
  terminal.loadAddon(new WebLinksAddon((_, url) => prompt("Copy this link for your friends:", url)));
  terminal.attachCustomKeyEventHandler((event) => !isForTheBrowser(event));
  terminal.open(element);

  function fit() {
    const { size, cells } = bestType(element, fontFamily, isForFingers);
    terminal.options.fontSize = size;
    // Cells are rounded to whole pixels of the device, which can cost a row or a column.
    while (!holds(fitter.proposeDimensions(), cells) && terminal.options.fontSize > LEAST) {
      terminal.options.fontSize -= STEP;
    }
    fitter.fit();
  }

  drawWithWebgl(terminal, fit);
  fit();
  addEventListener("resize", fit);
  return terminal;
}

/** WebGL draws blocks and boxes without seams. Without it, xterm.js takes them from the font. */
function drawWithWebgl(terminal, fit) {
  if (!document.createElement("canvas").getContext("webgl2")) return;
  const webgl = new WebglAddon();
  webgl.onContextLoss(() => {
    webgl.dispose();
    fit();
  });
  terminal.loadAddon(webgl);
}

/** The size of type for this window, and the cells that it must leave room for. */
function bestType(element, fontFamily, isForFingers) {
  const cell = cellOf(fontFamily);
  const largest = ({ cols, rows }) =>
    Math.min(element.clientWidth / cols / cell.width, element.clientHeight / rows / cell.height);
  const isUpright = element.clientHeight > element.clientWidth;
  const layouts = isUpright ? [STANDARD, UPRIGHT, NARROW] : [STANDARD];
  const cells = layouts.find((each) => largest(each) >= LEAST_READABLE) ?? layouts.at(-1);
  const wanted = Math.max(largest(isForFingers ? FOR_FINGERS : ROOMY), COMFORTABLE);
  const size = Math.floor(Math.min(wanted, largest(cells)) / STEP) * STEP;
  return { size: Math.max(size, LEAST), cells };
}

/** A cell of the font, in sizes of type. */
function cellOf(fontFamily) {
  const context = document.createElement("canvas").getContext("2d");
  context.font = `100px ${fontFamily}`;
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText("W");
  return { width: width / 100, height: (fontBoundingBoxAscent + fontBoundingBoxDescent) / 100 };
}

function holds(room, cells) {
  return !room || (room.cols >= cells.cols && room.rows >= cells.rows);
}

/** Whether a key reloads, pastes, zooms or fills the screen. The terminal takes all others. */
function isForTheBrowser({ ctrlKey, key, code }) {
  if (!ctrlKey) return ["F5", "F11", "F12"].includes(key);
  // As for a browser's own shortcuts, a letter that is not Latin counts by its place on the keyboard.
  const name = /^[ -~]$/.test(key) ? key : code.replace(/^(Key|Digit)/, "");
  return ["r", "v", "+", "=", "-", "0"].includes(name.toLowerCase());
}
