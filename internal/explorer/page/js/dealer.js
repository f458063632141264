// Dealing a position of a chosen size and difficulty, and opening the hardest.

import * as api from "./api.js";
import { find, findAs, set, write } from "./dom.js";
import { begin } from "./game.js";
import { say } from "./language.js";
import { focusBoard } from "./screen.js";
import { session } from "./session.js";
import { stats } from "./stats.js";
import { preferences } from "./storage.js";

const pairsSlider = findAs("pairs", HTMLInputElement);
const difficulty = findAs("difficulty", HTMLInputElement);

/** @type {(name: string, value: number) => void} */
function choose(name, value) {
  preferences.set(name, String(value));
  session.onchange();
}

// The sliders only show the choice. The difficulty is a share of its track, which fits any size.
pairsSlider.oninput = () => choose("pairs", pairsSlider.valueAsNumber);
difficulty.oninput = () => choose("difficulty-share", difficulty.valueAsNumber / Number(difficulty.max));

/** @param {api.Layer} layer */
function openHardest({ hardest }) {
  focusBoard();
  session.open((signal) => begin(hardest, signal));
}

export function drawDealer() {
  if (!stats) return;
  const { layers, histogram } = stats;
  const largest = layers[layers.length - 1];
  const pairs = Math.min(Number(preferences.get("pairs")) || 4, largest.pairs);
  // The difficulty steps through bins, so that every stop has positions to draw.
  const bins = histogram.filter((bin) => bin.pairs === pairs);
  const stop = Math.round(Number(preferences.get("difficulty-share") ?? 0.5) * (bins.length - 1));
  const { keys } = bins[stop];

  set(pairsSlider, { max: largest.pairs }).valueAsNumber = pairs;
  set(difficulty, { max: bins.length - 1, "aria-valuetext": say.keys(keys) }).valueAsNumber = stop;
  write("pairs-shown", pairs);
  write("difficulty-shown", say.keys(keys));
  write("hardest", say.hardest(pairs));
  write("record", say.record(largest.most_keys));
  find("dealer").hidden = find("record").hidden = false;

  find("hardest").onclick = () => openHardest(layers[pairs]);
  find("record").onclick = () => openHardest(largest);
  find("dealer").onsubmit = (event) => {
    event.preventDefault();
    session.open(async (signal) => {
      const [position] = await api.sample({ pairs: String(pairs), keys: String(keys) }, signal);
      return begin(position, signal);
    });
  };
}
