// The terminal: textual-serve's xterm.js client, with a font size that suits the window.

const SMALLEST = { columns: 80, rows: 24 };
const ROOMY = { columns: 120, rows: 36 };
const FOR_FINGERS = { columns: 88, rows: 25 };
const READABLE_PIXELS = 15;
// A cell of Roboto Mono, in font sizes.
const CELL = { width: 0.6, height: 1.32 };

/** Opens the terminal in `element` and connects it to this page's URL. Returns the client. */
export async function openTerminal(element) {
  const start = window.onload;
  window.onload = null;
  // Cells are measured as the terminal opens, so the font must be there first.
  await document.fonts.load('1em "Roboto Mono"').catch(() => {});
  // The client takes orders from the query, such as a URL to fetch.
  history.replaceState(null, "", location.pathname);
  element.className = "textual-terminal";
  element.dataset.fontSize = bestFont(element);
  element.dataset.sessionWebsocketUrl = location.href.replace(/^http/, "ws");
  const client = startClient(start);
  const { terminal } = client;
  terminal.options.theme = { background: getComputedStyle(document.body).backgroundColor };
  terminal.attachCustomKeyEventHandler((event) => !isForTheBrowser(event));
  // The only link on a screen is a room's, which is for passing on and not for opening.
  client.weblinksAddon.dispose();
  const offerLink = (_, link) => prompt("Copy this link for your friends:", link);
  terminal.loadAddon(new client.weblinksAddon.constructor(offerLink));
  window.onresize = () => {
    terminal.options.fontSize = bestFont(element);
    client.fit();
  };
  return client;
}

/**
 * Runs the client's `start` and returns its one object, which its script keeps private.
 *
 * The object is caught as it stores its WebGL add-on, which is swapped for one that does nothing.
 * The client draws on a canvas in any case. But where there is no WebGL, the real add-on's failure
 * would stop that too, and leave gaps between blocks.
 */
function startClient(start) {
  let client;
  Object.defineProperty(Object.prototype, "webglAddon", {
    configurable: true,
    get: () => ({ activate() {}, dispose() {} }),
    set() {
      client = this;
    },
  });
  start();
  delete Object.prototype.webglAddon;
  return client;
}

/** The largest font size at which so many cells fit. A row may be rounded up by a pixel. */
function largestFont(element, { columns, rows }) {
  const byWidth = (element.clientWidth - 1) / columns / CELL.width;
  const byHeight = (element.clientHeight / rows - 1) / CELL.height;
  return Math.max(Math.floor(Math.min(byWidth, byHeight)), 4);
}

function bestFont(element) {
  const wanted = matchMedia("(pointer: coarse)").matches ? FOR_FINGERS : ROOMY;
  const readable = Math.max(largestFont(element, wanted), READABLE_PIXELS);
  return Math.min(readable, largestFont(element, SMALLEST));
}

/** Whether a key reloads, pastes, zooms or fills the screen. The terminal takes all others. */
function isForTheBrowser({ ctrlKey, key }) {
  return (ctrlKey ? ["r", "v", "l", "+", "=", "-", "0"] : ["F5", "F11", "F12"]).includes(key);
}
