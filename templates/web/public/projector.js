import { startBoards } from "./boards.js";
import { ring, startClocks } from "./clocks.js";
import "./send.js";

startClocks();
startBoards();

addEventListener("click", ({ target }) => {
  if (target.closest("#sound")) ring(1);
  if (target.closest("#fill")) document.documentElement.requestFullscreen?.();
});

// Nobody touches the computer during play, and the screen must not go dark.
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
