// Dealing a position of a chosen size and difficulty, and opening the hardest.

import * as api from "./api.js";
import { find, findAs, set, write } from "./dom.js";
import { begin } from "./game.js";
import { say } from "./language.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {api.Stats} stats
 * @returns {() => void} draws it
 */
export function mountDealer(session, { layers, histogram }) {
  const pairs = findAs("pairs", HTMLInputElement);
  const difficulty = findAs("difficulty", HTMLInputElement);
  const largest = layers[layers.length - 1];
  // The difficulty steps through bins, so that every stop has positions to draw.
  const bins = () => histogram.filter((bin) => bin.pairs === pairs.valueAsNumber);
  const keys = () => bins()[difficulty.valueAsNumber].keys;

  /** Fits the difficulty to the pairs, about as far along its track as it was. */
  function resize() {
    const share = difficulty.valueAsNumber / Number(difficulty.max || 100);
    difficulty.max = String(bins().length - 1);
    difficulty.valueAsNumber = Math.round(share * Number(difficulty.max));
    draw();
  }

  function draw() {
    write("pairs-shown", pairs.value);
    write("difficulty-shown", say.keys(keys()));
    set(difficulty, { "aria-valuetext": say.keys(keys()) });
    write("hardest", say.hardest(pairs.valueAsNumber));
    write("record", say.record(largest.most_keys));
  }

  /** @param {api.Layer} layer */
  function openHardest(layer) {
    session.open((signal) => begin(layer.hardest, signal));
  }

  pairs.oninput = resize;
  difficulty.oninput = draw;
  find("hardest").onclick = () => openHardest(layers[pairs.valueAsNumber]);
  find("record").onclick = () => openHardest(largest);
  find("dealer").onsubmit = (event) => {
    event.preventDefault();
    const filter = { pairs: pairs.value, keys: String(keys()) };
    session.open(async (signal) => {
      const [position] = await api.sample(filter, signal);
      return begin(position, signal);
    });
  };

  pairs.max = String(largest.pairs);
  resize();
  find("dealer").hidden = find("record").hidden = false;
  return draw;
}
