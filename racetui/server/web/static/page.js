// The page: it joins the terminal to a visit, says how that ended, and reconnects after a break.
// The messages are described in page_socket.py.

import { openTerminal } from "./terminal.js";
import { addTouchControls, isForFingers } from "./touch.js";

const RETRY_MILLISECONDS = 1000;
const LONGEST_RETRY_MILLISECONDS = 10000;
const LOST = "The connection was lost. Trying again…";
const RESTARTING = "This page will come back by itself.";
const REFUSED = [
  "The server did not let this page connect.",
  "If it is your server and it is behind a proxy, check --web-url.",
];

const element = document.getElementById("terminal");
const notice = document.getElementById("notice");
const again = document.getElementById("again");
let hasEverConnected = false;
let whyAway = [LOST];
let retryDelay = RETRY_MILLISECONDS;
let socket;

document.getElementById("keys").hidden = !isForFingers;
const terminal = openTerminal(element, isForFingers);
addTouchControls(element, terminal);
connect();
terminal.onData((text) => send("stdin", text));
terminal.onResize(sendSize);
again.onclick = reconnect;
// A click beside the terminal would take the keyboard away from it.
element.addEventListener("mousedown", (event) => event.preventDefault());

function connect() {
  const query = `width=${terminal.cols}&height=${terminal.rows}${isForFingers ? "&touch" : ""}`;
  let goodbye, comesBack;
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${location.pathname}?${query}`);
  socket.binaryType = "arraybuffer";
  window.racetui = { terminal, socket }; // For tests, and the browser's console.
  socket.onopen = () => {
    hasEverConnected = true;
    whyAway = [LOST];
    retryDelay = RETRY_MILLISECONDS;
    sendSize(); // The window may have changed meanwhile.
    terminal.focus();
  };
  socket.onmessage = ({ data }) => {
    if (typeof data === "string") {
      [, goodbye, comesBack] = JSON.parse(data);
    } else {
      terminal.write(new Uint8Array(data));
      notice.hidden = true;
    }
  };
  socket.onclose = () => {
    if (comesBack) whyAway = [...goodbye, RESTARTING];
    if (goodbye && !comesBack) {
      showNotice(goodbye, "Back to the game");
    } else if (hasEverConnected) {
      showNotice(whyAway);
      setTimeout(reconnect, retryDelay);
      retryDelay = Math.min(retryDelay * 2, LONGEST_RETRY_MILLISECONDS);
    } else {
      showNotice(REFUSED, "Try again");
    }
  };
}

function reconnect() {
  again.hidden = true;
  terminal.reset();
  connect();
}

function send(...message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function sendSize() {
  send("resize", { width: terminal.cols, height: terminal.rows });
}

function showNotice(lines, button = "") {
  document.getElementById("message").textContent = lines.join("\n");
  again.textContent = button;
  again.hidden = !button;
  notice.hidden = false;
  again.focus();
}
