// Dealing a position of a chosen size and difficulty, and opening the hardest.

import * as api from "./api.js";
import { find, findAs, set, write } from "./dom.js";
import { begin } from "./game.js";
import { say } from "./language.js";
import { session } from "./session.js";
import { preferences } from "./storage.js";

const pairsSlider = findAs("pairs", HTMLInputElement);
const difficulty = findAs("difficulty", HTMLInputElement);

/**
 * The sliders only show this choice. Its share is how far along its track the difficulty is.
 * @returns {{pairs: number, share: number}}
 */
const choice = () => preferences.get("deal") ?? { pairs: 4, share: 0.5 };

/** @param {{pairs?: number, share?: number}} change */
function choose(change) {
  preferences.set("deal", { ...choice(), ...change });
  session.onchange();
}

pairsSlider.oninput = () => choose({ pairs: pairsSlider.valueAsNumber });
difficulty.oninput = () => choose({ share: difficulty.valueAsNumber / Number(difficulty.max) });

/** @param {api.Stats} stats */
export function drawDealer({ layers, histogram }) {
  const largest = layers[layers.length - 1];
  const pairs = Math.min(choice().pairs, largest.pairs);
  // The difficulty steps through bins, so that every stop has positions to draw.
  const bins = histogram.filter((bin) => bin.pairs === pairs);
  const stop = Math.round(choice().share * (bins.length - 1));
  const { keys } = bins[stop];

  set(pairsSlider, { max: largest.pairs }).valueAsNumber = pairs;
  set(difficulty, { max: bins.length - 1, "aria-valuetext": say.keys(keys) }).valueAsNumber = stop;
  write("pairs-shown", pairs);
  write("difficulty-shown", say.keys(keys));
  write("hardest", say.hardest(pairs));
  write("record", say.record(largest.most_keys));
  find("dealer").hidden = find("record").hidden = false;

  find("hardest").onclick = () => session.open((signal) => begin(layers[pairs].hardest, signal));
  find("record").onclick = () => session.open((signal) => begin(largest.hardest, signal));
  find("dealer").onsubmit = (event) => {
    event.preventDefault();
    session.open(async (signal) => {
      const [position] = await api.sample({ pairs: String(pairs), keys: String(keys) }, signal);
      return begin(position, signal);
    });
  };
}
