// The socket by which the server says that something has changed. It mends itself after a sleep or a restart.
import { morph } from "./morph.js";
import { holdingStill, parsed, refresh } from "./page.js";

const TURNED_AWAY = 4401;
const ASK_EVERY = 10000; // ms
const PATIENCE = 3000;
let socket;
let waiting;

export function listen() {
  connect();
  setInterval(probe, ASK_EVERY);
  addEventListener("online", probe);
  addEventListener("pageshow", probe);
  document.addEventListener("visibilitychange", probe);
}

function connect() {
  const own = new WebSocket(`${location.origin.replace("http", "ws")}/live`);
  socket = own;
  expectWord();
  own.onmessage = ({ data }) => {
    clearTimeout(waiting);
    document.getElementById("lost").hidden = true;
    const news = JSON.parse(data);
    if (!("feed" in news)) return;
    const feed = document.getElementById("feed");
    if (feed) holdingStill(() => morph(feed, parsed(news.feed).firstElementChild));
    refresh();
  };
  own.onclose = ({ code }) => (code === TURNED_AWAY ? location.reload() : lost(own));
}

// A phone that has slept may hold a socket that is long dead.
function probe() {
  if (document.hidden || socket?.readyState !== WebSocket.OPEN) return;
  socket.send("?");
  expectWord();
}

function expectWord() {
  const own = socket;
  clearTimeout(waiting);
  waiting = setTimeout(() => lost(own), PATIENCE);
}

function lost(own) {
  if (own !== socket) return;
  clearTimeout(waiting);
  socket = own.onmessage = own.onclose = null;
  own.close();
  // A page that is being left loses its socket too, and should not flash a warning.
  setTimeout(() => {
    document.getElementById("lost").hidden = false;
    refresh(); // which finds out if the key has gone
    connect();
  }, 700);
}
