// What a touch screen needs besides taps, which reach the game as clicks: a button for every key
// that the game offers, swipes that scroll, and a keyboard that appears only when it is asked for.

/** True for a touch screen, and for any window that opens at a phone's size. */
export const isForFingers = matchMedia(
  "(pointer: coarse), (max-width: 500px), (max-height: 400px)",
).matches;

// The escape sequence in which worker/touch.py lists the keys.
const KEYS_OSC = 7223;
const PIXELS_PER_SCROLL = 30;

const keys = document.getElementById("keys");
const more = document.getElementById("more");

/** `terminal` is the xterm.js terminal in `element`. */
export function addTouchControls(element, terminal) {
  scrollOnSwipes(element, terminal);
  if (!isForFingers) return;
  // The focus stays in the terminal, so that an open keyboard stays open.
  keys.addEventListener("mousedown", (event) => event.preventDefault());
  keys.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.value) terminal.input(button.value);
    more.ariaExpanded = button === more && more.ariaExpanded === "false";
  });
  element.addEventListener("pointerdown", () => (more.ariaExpanded = false));
  terminal.parser.registerOscHandler(KEYS_OSC, (json) => {
    showKeys(JSON.parse(json));
    return true;
  });
  addKeyboardSwitch(terminal.textarea);
}

/** Labels the buttons that are always there, and has one for each other key. */
function showKeys(offered) {
  const offers = document.getElementById("offers");
  const others = [];
  for (const { key, typed, label } of offered) {
    const fixed = keys.querySelector(`[data-key="${CSS.escape(key)}"]`);
    // A button is kept if it can be, since a finger may be on it.
    const kept = [...offers.children].find((each) => each.value === typed);
    const button = fixed ?? kept ?? document.createElement("button");
    button.value = typed;
    (fixed?.querySelector("small") ?? button).textContent = label;
    if (!fixed) others.push(button);
  }
  for (const button of [...offers.children]) {
    if (!others.includes(button)) button.remove();
  }
  others.forEach((button, index) => {
    if (offers.children[index] !== button) offers.insertBefore(button, offers.children[index] ?? null);
  });
}

function addKeyboardSwitch(input) {
  const button = document.getElementById("keyboard");
  const show = (isShown) => {
    input.inputMode = isShown ? "text" : "none";
    button.ariaPressed = isShown;
  };
  show(false);
  button.onclick = () => {
    show(input.inputMode === "none");
    // A browser looks at the input mode only as the focus arrives.
    input.blur();
    input.focus();
  };
}

function scrollOnSwipes(element, terminal) {
  let start;
  let lastY;
  element.addEventListener("touchstart", ({ touches }) => {
    start = touches[0];
    lastY = start.clientY;
  });
  element.addEventListener("touchmove", ({ touches }) => {
    const { clientX, clientY } = start;
    while (touches.length === 1 && Math.abs(lastY - touches[0].clientY) >= PIXELS_PER_SCROLL) {
      const deltaY = Math.sign(lastY - touches[0].clientY);
      lastY -= deltaY * PIXELS_PER_SCROLL;
      const wheel = { clientX, clientY, deltaY, deltaMode: WheelEvent.DOM_DELTA_LINE };
      terminal.element.dispatchEvent(new WheelEvent("wheel", wheel));
    }
  });
}
