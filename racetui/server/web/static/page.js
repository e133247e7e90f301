// The page: it opens the terminal, says how a visit ended, and reconnects after a break.

import { openTerminal } from "./terminal.js";
import { addTouchControls } from "./touch.js";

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

export const client = await openTerminal(element);
watchSocket();
addTouchControls(element, client.terminal);
again.onclick = reconnect;
// A click beside the terminal would take the keyboard away from it.
element.addEventListener("mousedown", (event) => event.preventDefault());

function watchSocket() {
  let goodbye, comesBack;
  client.socket.addEventListener("open", () => {
    hasEverConnected = true;
    whyAway = [LOST];
    retryDelay = RETRY_MILLISECONDS;
    client.terminal.focus();
  });
  client.socket.addEventListener("message", ({ data }) => {
    if (typeof data === "string") [, goodbye, comesBack] = JSON.parse(data);
    else notice.hidden = true;
  });
  client.socket.addEventListener("close", () => {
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
  });
}

function reconnect() {
  again.hidden = true;
  client.terminal.reset();
  client.connect();
  watchSocket();
}

function showNotice(lines, button = "") {
  document.getElementById("message").textContent = lines.join("\n");
  again.textContent = button;
  again.hidden = !button;
  notice.hidden = false;
  again.focus();
}
