// What a touch screen needs besides taps, which reach the game as clicks: a row of keys, swipes that
// scroll, and an on-screen keyboard that appears only when it is asked for.

const SEQUENCES = {
  Escape: "\x1b",
  Enter: "\r",
  Up: "\x1b[A",
  Down: "\x1b[B",
  Right: "\x1b[C",
  Left: "\x1b[D",
};
const PIXELS_PER_SCROLL = 30;

/** `terminal` is the xterm.js terminal in `element`. */
export function addTouchControls(element, terminal) {
  const keys = document.getElementById("keys");
  // The focus stays in the terminal, so that an open keyboard stays open.
  keys.addEventListener("mousedown", (event) => event.preventDefault());
  for (const button of keys.querySelectorAll("[data-key]")) {
    button.onclick = () => terminal.input(SEQUENCES[button.dataset.key]);
  }
  if (matchMedia("(pointer: coarse)").matches) addKeyboardSwitch(terminal.textarea);
  scrollOnSwipes(element);
}

function addKeyboardSwitch(input) {
  const button = document.getElementById("keyboard");
  const show = (isShown) => {
    input.inputMode = isShown ? "text" : "none";
    button.setAttribute("aria-pressed", isShown);
  };
  show(false);
  button.onclick = () => {
    show(input.inputMode === "none");
    // A browser looks at the input mode only as the focus arrives.
    input.blur();
    input.focus();
  };
}

function scrollOnSwipes(element) {
  let start;
  let lastY;
  element.addEventListener("touchstart", ({ touches }) => {
    start = touches[0];
    lastY = start.clientY;
  });
  element.addEventListener("touchmove", ({ touches }) => {
    const { clientX, clientY, target } = start;
    while (touches.length === 1 && Math.abs(lastY - touches[0].clientY) >= PIXELS_PER_SCROLL) {
      const deltaY = Math.sign(lastY - touches[0].clientY);
      lastY -= deltaY * PIXELS_PER_SCROLL;
      const wheel = { clientX, clientY, deltaY, deltaMode: WheelEvent.DOM_DELTA_LINE, bubbles: true };
      target.dispatchEvent(new WheelEvent("wheel", wheel));
    }
  });
}
